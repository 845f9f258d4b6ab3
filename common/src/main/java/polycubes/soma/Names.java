package polycubes.soma;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Names every solution by its SOMATYPE and a letter, whatever the map. Twins share their letter.
 * The landmarks keep their historical ones, and in order of id each other pair takes the first
 * letter that is free in its types.
 */
final class Names {
  private final String[] names = new String[Solution.ALL.size()];
  private final Set<String> taken = new HashSet<>();

  private Names() {}

  /** The names by id. */
  static List<String> around(Landmarks landmarks) {
    Names names = new Names();
    landmarks.letters().forEach((id, letter) -> names.give(Solution.of(id), letter));
    for (Solution solution : Solution.ALL) {
      if (names.names[solution.id()] == null) {
        names.give(solution, names.freeLetter(solution.somatype()));
      }
    }
    return List.of(names.names);
  }

  private char freeLetter(String somatype) {
    char letter = 'a';
    while (taken.contains(somatype + letter)) {
      letter++;
    }
    return letter;
  }

  private void give(Solution solution, char letter) {
    for (Solution twin : List.of(solution, Solution.of(solution.twin()))) {
      names[twin.id()] = twin.somatype() + letter;
      taken.add(names[twin.id()]);
    }
  }
}
