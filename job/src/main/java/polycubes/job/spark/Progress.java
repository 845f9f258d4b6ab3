package polycubes.job.spark;

import java.io.PrintWriter;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.AccumulableInfo;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorMetricsUpdate;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.util.DoubleAccumulator;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Shows how far a job is. Tasks add the work they do to {@link #work}, in any unit. Spark reports a
 * running task's share with each heartbeat, and a finished task's once, in the accumulator itself.
 */
public final class Progress implements AutoCloseable {
  private static final long TICK_MILLIS = 250;

  private final SparkContext spark;
  private final DoubleAccumulator work;
  private final double total;
  private final ProgressLine line;
  private final Map<Long, Double> running = new ConcurrentHashMap<>();
  private final Listener listener = new Listener();
  private final Timer timer = new Timer("polycubes-progress", true);

  /** Starts showing progress towards {@code total} units of work. */
  public Progress(Cluster cluster, String label, double total, PrintWriter err) {
    this.spark = cluster.session().sparkContext();
    this.work = spark.doubleAccumulator();
    this.total = total;
    this.line = new ProgressLine(label, err, Boolean.getBoolean("polycubes.terminal"));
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
  }

  private double fraction() {
    return (work.sum() + running.values().stream().mapToDouble(Double::doubleValue).sum()) / total;
  }

  private final class Listener extends SparkListener {
    /** Marks a task that has ended, so that a late heartbeat cannot count it again. */
    private static final double ENDED = -Double.MIN_VALUE;

    @Override
    public void onExecutorMetricsUpdate(SparkListenerExecutorMetricsUpdate heartbeat) {
      for (var task : CollectionConverters.asJava(heartbeat.accumUpdates())) {
        for (AccumulableInfo update : CollectionConverters.asJava(task._4())) {
          if (update.id() == work.id() && update.update().isDefined()) {
            running.merge(
                (Long) task._1(),
                (Double) update.update().get(),
                (before, now) -> before == ENDED ? before : now);
          }
        }
      }
    }

    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
      running.put(end.taskInfo().taskId(), ENDED);
    }
  }
}
