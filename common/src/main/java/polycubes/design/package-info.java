/**
 * Searches for interlocking puzzles, by dissecting a {@link DesignTemplate} into pieces. Start at
 * {@link Annealer}, which shares out turns among chains. In each turn's {@code MetropolisWalk}, a
 * {@code Mutator} changes a dissection at random, and {@code LevelProbe} finds its level from a
 * table of {@code Overlaps}. {@link KeyedList} instead lists every dissection of a small target
 * that has one opening. Both take a {@link DesignSpec}, which says what is wanted and may hold
 * further {@link Demand}s, and have a {@link DesignChecker} confirm each {@link Design} with the
 * general solver.
 */
package polycubes.design;
