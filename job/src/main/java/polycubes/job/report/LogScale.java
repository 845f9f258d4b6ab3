package polycubes.job.report;

import java.util.stream.IntStream;

/** Maps values from 10^lowest to 10^highest onto the pixels from start to end. */
record LogScale(double lowest, double highest, double start, double end) {
  double pixel(double value) {
    return start + (end - start) * (Math.log10(value) - lowest) / (highest - lowest);
  }

  /** The powers of ten on the scale. */
  double[] decades() {
    return IntStream.rangeClosed((int) Math.ceil(lowest), (int) Math.floor(highest))
        .mapToDouble(exponent -> Math.pow(10, exponent))
        .toArray();
  }
}
