package polycubes.solver;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import polycubes.geometry.Cell;
import polycubes.solver.Assembly.Verdict;

/**
 * Says quickly whether a packing comes apart. Most do by pulling single pieces straight out, and
 * only the core that is left goes to the {@link Disassembler}.
 */
final class Peeler {
  private static final int OUTSIDE = -1;

  private final Cover cover;

  /** For each direction and cell, the next target cell on that line, across any gap. */
  private final int[][] ahead;

  Peeler(Cover cover) {
    this.cover = cover;
    ahead = Cell.STEPS.stream().map(this::nextCells).toArray(int[][]::new);
  }

  Verdict verdict(int[] packing) {
    int[] owners = cover.owners(packing);
    int[] core = packing.clone();
    int left = core.length;
    for (int before = 0; left != before; ) {
      before = left;
      for (int i = left - 1; i >= 0; i--) {
        if (isFree(core[i], owners)) {
          for (int item : cover.items(core[i])) {
            owners[item] = OUTSIDE;
          }
          core[i] = core[--left];
        }
      }
    }
    return left == 0
        ? Verdict.COMES_APART
        : new Solution(Arrays.stream(core, 0, left).mapToObj(cover::shape).toList())
            .assembly()
            .verdict();
  }

  private boolean isFree(int option, int[] owners) {
    for (int[] next : ahead) {
      if (hasClearPath(option, owners, next)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasClearPath(int option, int[] owners, int[] next) {
    int[] items = cover.items(option);
    for (int i = 0; i < items.length - 1; i++) {
      for (int cell = next[items[i]]; cell != OUTSIDE; cell = next[cell]) {
        if (owners[cell] != option && owners[cell] != OUTSIDE) {
          return false;
        }
      }
    }
    return true;
  }

  private int[] nextCells(Cell direction) {
    List<Cell> farthestFirst =
        cover.target().cells().stream()
            .sorted(Comparator.comparingInt(cell -> -Cluster.along(cell, direction)))
            .toList();
    Map<Cell, Integer> lastOnLine = new HashMap<>();
    int[] next = new int[cover.cellCount()];
    for (Cell cell : farthestFirst) {
      Integer farther = lastOnLine.put(Cluster.line(cell, direction), cover.item(cell));
      next[cover.item(cell)] = farther == null ? OUTSIDE : farther;
    }
    return next;
  }
}
