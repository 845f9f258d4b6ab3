package polycubes.job;

import java.util.Objects;

/** What the build says about itself. */
public final class Product {
  /** The version in the jar's manifest. */
  public static final String VERSION =
      Objects.requireNonNullElse(
          Product.class.getPackage().getImplementationVersion(), "unpackaged");

  private Product() {}
}
