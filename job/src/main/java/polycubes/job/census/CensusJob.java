package polycubes.job.census;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;
import polycubes.census.Partition;
import polycubes.census.Summary;
import polycubes.job.spark.Cluster;
import polycubes.job.spark.Progress;
import polycubes.job.spark.RowSource;
import polycubes.job.spark.TableWriter;
import polycubes.job.spark.Waves;
import polycubes.job.store.Draft;
import polycubes.job.store.Job;
import polycubes.job.store.JobFolder;
import polycubes.job.store.Manifest;
import polycubes.job.store.Results;
import polycubes.job.store.Table;

/**
 * The census. Each task solves one partition completely and writes its rows, so nothing is shuffled
 * and nothing is read back: the other tables come from the tasks' summaries.
 */
public final class CensusJob {
  private final CensusParameters parameters;
  private final OptionalInt partitions;
  private final PrintWriter err;

  /** A job whose number of partitions, unless given, follows the cluster's size. */
  public CensusJob(CensusParameters parameters, OptionalInt partitions, PrintWriter err) {
    this.parameters = parameters;
    this.partitions = partitions;
    this.err = err;
  }

  /** Brings the results to a finished census, and returns a description of it. */
  public String run(Results results, boolean overwrite) throws IOException {
    try (JobFolder folder = JobFolder.lock(results, Job.CENSUS)) {
      Optional<Draft> draft =
          folder.begin(parameters, overwrite, old -> parameters.includes(CensusParameters.of(old)));
      List<Summary> summaries;
      if (draft.isPresent()) {
        summaries = complete(folder, draft.get());
      } else {
        err.println(folder.folder() + " is already finished. --overwrite computes it again.");
        Cluster.checkIn(Job.CENSUS.command());
        summaries = StoredSummaries.read(folder.folder(), folder.manifest());
      }
      return Overview.of(summaries, folder.manifest(), folder.folder());
    }
  }

  private List<Summary> complete(JobFolder folder, Draft draft) throws IOException {
    List<Summary> summaries = new ArrayList<>();
    List<TaskTime> tasks = new ArrayList<>();
    if (draft.base().isPresent()) {
      Manifest base = draft.base().get();
      summaries.addAll(StoredSummaries.read(folder.folder(), base));
      tasks.addAll(TaskTime.in(base));
      err.println(
          "Keeping the finished sizes up to " + summaries.get(summaries.size() - 1).size() + ".");
    }
    List<Integer> sizes = parameters.sizes().stream().skip(summaries.size()).toList();
    Ledger ledger = new Ledger(draft, parameters, sizes);
    if (!ledger.tasks().isEmpty()) {
      err.println("Carrying on from " + ledger.tasks().size() + " finished partitions.");
    }
    Workload workload = ledger.remaining();
    if (workload.withRows()) {
      DiskEstimate disk = new DiskEstimate(workload.rows());
      disk.requireRoomIn(folder.folder());
      if (disk.isLarge()) {
        err.println("Writing " + disk + ".");
      }
    }

    try (Cluster cluster = Cluster.start(Job.CENSUS.command())) {
      TableWriter writer = new TableWriter(cluster, draft);
      solve(cluster, writer, workload, ledger);
      summaries.addAll(ledger.summaries());
      tasks.addAll(ledger.tasks());
      writeTables(cluster, writer, summaries);
      for (Summary summary : ledger.summaries()) {
        StoredSummaries.write(draft.output(), summary);
      }
      draft.publish(
          Map.of(TaskTime.FACT, tasks),
          path -> Table.PUZZLES.owns(path) || StoredSummaries.owns(path));
    }
    return summaries;
  }

  private void solve(Cluster cluster, TableWriter writer, Workload workload, Ledger ledger)
      throws IOException {
    int cores = cluster.cores();
    List<Partition> tasks = workload.cut(partitions.orElseGet(() -> workload.tasksFor(cores)));
    try (Progress progress = new Progress(cluster, "Solving", workload.cost(), err)) {
      PartitionSolver solver =
          new PartitionSolver(parameters.top(), workload.withRows(), progress.work());
      Waves.run(
          cluster,
          tasks,
          Waves.width(cores, workload.cost() / Math.max(1, tasks.size())),
          workload.withRows()
              ? wave -> writeRows(cluster, writer, solver, wave, ledger)
              : wave -> summarise(cluster, solver, wave, ledger));
    }
  }

  private static void writeRows(
      Cluster cluster,
      TableWriter writer,
      PartitionSolver solver,
      List<Partition> wave,
      Ledger ledger)
      throws IOException {
    CollectionAccumulator<Solved> reports = cluster.context().sc().collectionAccumulator();
    List<RowSource> sources = wave.stream().map(part -> solver.rows(part, reports)).toList();
    try (TableWriter.Staged files = writer.stage(PartitionSolver.PUZZLE_COLUMNS, sources)) {
      // Spark may count a retried task's report twice.
      Map<Partition, Solved> solved = new HashMap<>();
      reports.value().forEach(report -> solved.put(report.partition(), report));
      for (int task = 0; task < wave.size(); task++) {
        ledger.record(Objects.requireNonNull(solved.get(wave.get(task))), files, task);
      }
    }
  }

  private static void summarise(
      Cluster cluster, PartitionSolver solver, List<Partition> wave, Ledger ledger)
      throws IOException {
    JavaRDD<Partition> partitions = cluster.context().parallelize(wave, wave.size());
    for (byte[] report : partitions.map(part -> solver.summarise(part).bytes()).collect()) {
      ledger.record(new Solved(report));
    }
  }

  private void writeTables(Cluster cluster, TableWriter writer, List<Summary> summaries)
      throws IOException {
    PiecesTable.write(writer, parameters.maxSize());
    Waves.run(
        cluster,
        List.of(SummaryTable.values()),
        1,
        wave -> {
          SummaryTable table = wave.get(0);
          writer.write(table.table(), table.columns(), table.source(summaries, parameters.top()));
        });
  }
}
