package polycubes.job.spark;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.AccumulableInfo;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorMetricsUpdate;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.TaskInfo;
import org.apache.spark.util.DoubleAccumulator;
import scala.collection.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Shows how far a job is. Tasks add the work they do to {@link #work}, in any unit. Spark reports a
 * task's share with each heartbeat, and again when it ends.
 */
public final class Progress implements AutoCloseable {
  private static final long TICK_MILLIS = 250;

  private final SparkContext spark;
  private final DoubleAccumulator work;
  private final double total;
  private final ProgressLine line;
  private final Map<Long, Double> byTask = new ConcurrentHashMap<>();
  private final Thread onInterrupt;
  private final Listener listener = new Listener();
  private final Timer timer = new Timer("polycubes-progress", true);

  /** Starts showing progress towards {@code total} units of work. */
  public Progress(Cluster cluster, String label, double total, PrintWriter err) {
    this.spark = cluster.session().sparkContext();
    this.work = spark.doubleAccumulator("work done");
    this.total = total;
    this.line = new ProgressLine(label, err, Boolean.getBoolean("polycubes.terminal"));
    this.onInterrupt =
        new Thread(
            () -> {
              line.close();
              err.println("Stopping. The same command carries on from what is finished.");
            });
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    spark.addSparkListener(listener);
    long start = System.nanoTime();
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            line.show(fraction(), (System.nanoTime() - start) / 1e9);
          }
        },
        0,
        TICK_MILLIS);
  }

  /** The accumulator to ship with the tasks. */
  public DoubleAccumulator work() {
    return work;
  }

  @Override
  public void close() {
    timer.cancel();
    line.close();
    spark.removeSparkListener(listener);
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
  }

  private double fraction() {
    return byTask.values().stream().mapToDouble(Double::doubleValue).sum() / total;
  }

  /** Spark calls a listener from one thread. */
  private final class Listener extends SparkListener {
    private final Set<Long> ended = new HashSet<>();

    @Override
    public void onExecutorMetricsUpdate(SparkListenerExecutorMetricsUpdate heartbeat) {
      for (var task : CollectionConverters.asJava(heartbeat.accumUpdates())) {
        note((Long) task._1(), task._4());
      }
    }

    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
      TaskInfo task = end.taskInfo();
      byTask.remove(task.taskId());
      if (task.successful()) {
        note(task.taskId(), task.accumulables());
      }
      ended.add(task.taskId());
    }

    private void note(long task, Seq<AccumulableInfo> updates) {
      for (AccumulableInfo update : CollectionConverters.asJava(updates)) {
        if (update.id() == work.id() && update.update().isDefined() && !ended.contains(task)) {
          byTask.put(task, (Double) update.update().get());
        }
      }
    }
  }
}
