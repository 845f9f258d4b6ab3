package polycubes.job.census;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import polycubes.InputException;
import polycubes.census.Partition;
import polycubes.job.store.Json;

/** All that decides a census's tables. The number of cores or partitions does not. */
public record CensusParameters(int maxSize, int top, boolean summaryOnly) {
  private static final int LONGEST_TOP = 10_000;

  public CensusParameters {
    if (maxSize < Partition.MIN_SIZE || maxSize > Partition.MAX_SIZE) {
      throw new InputException(
          "--max-size must be from %s to %s, or all"
              .formatted(Partition.MIN_SIZE, Partition.MAX_SIZE));
    }
    if (top < 1 || top > LONGEST_TOP) {
      throw new InputException("--top must be from 1 to " + LONGEST_TOP);
    }
  }

  static CensusParameters of(JsonNode stored) {
    return Json.as(CensusParameters.class, stored);
  }

  /** The sizes that a puzzle's largest piece may have. */
  List<Integer> sizes() {
    return IntStream.rangeClosed(Partition.MIN_SIZE, maxSize).boxed().toList();
  }

  boolean includes(CensusParameters other) {
    return other.maxSize <= maxSize && other.top == top && other.summaryOnly == summaryOnly;
  }
}
