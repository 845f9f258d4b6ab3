package polycubes.census;

/** How many puzzles have exactly these r and s. */
public record Count(int r, long s, long puzzles) {}
