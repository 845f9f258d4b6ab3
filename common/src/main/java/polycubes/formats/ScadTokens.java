package polycubes.formats;

import java.util.ArrayList;
import java.util.List;
import polycubes.InputException;

/** OpenSCAD source cut into words, strings and single symbols, with no comments or spaces. */
final class ScadTokens {
  enum Kind {
    WORD,
    STRING,
    SYMBOL
  }

  /** A string's text is what stands between its quotes. */
  record Token(Kind kind, String text, int line) {
    boolean is(String wordOrSymbol) {
      return kind != Kind.STRING && text.equals(wordOrSymbol);
    }
  }

  private final String source;
  private final List<Token> tokens = new ArrayList<>();
  private int at;
  private int line = 1;

  ScadTokens(String source) {
    this.source = source;
    while (at < source.length()) {
      scan();
    }
  }

  int size() {
    return tokens.size();
  }

  /** Outside the source there is an empty symbol, so a parser may look ahead and behind freely. */
  Token get(int index) {
    return index >= 0 && index < tokens.size()
        ? tokens.get(index)
        : new Token(Kind.SYMBOL, "", line);
  }

  private void scan() {
    char first = source.charAt(at);
    if (Character.isWhitespace(first)) {
      advanceTo(at + 1);
    } else if (source.startsWith("//", at)) {
      int end = source.indexOf('\n', at);
      advanceTo(end < 0 ? source.length() : end);
    } else if (source.startsWith("/*", at)) {
      int end = source.indexOf("*/", at + 2);
      if (end < 0) {
        throw neverClosed("comment");
      }
      advanceTo(end + 2);
    } else if (isQuote(first)) {
      int end = closingQuote();
      emit(Kind.STRING, source.substring(at + 1, end), end + 1);
    } else {
      int end = at + 1;
      while (isWordPart(first) && end < source.length() && isWordPart(source.charAt(end))) {
        end++;
      }
      emit(isWordPart(first) ? Kind.WORD : Kind.SYMBOL, source.substring(at, end), end);
    }
  }

  private int closingQuote() {
    for (int end = at + 1; end < source.length(); end += source.charAt(end) == '\\' ? 2 : 1) {
      char mark = source.charAt(end);
      if (source.charAt(at) == '"' ? mark == '"' : isQuote(mark)) {
        return end;
      }
    }
    throw neverClosed("string");
  }

  private void emit(Kind kind, String text, int end) {
    tokens.add(new Token(kind, text, line));
    advanceTo(end);
  }

  private void advanceTo(int end) {
    for (; at < end; at++) {
      line += source.charAt(at) == '\n' ? 1 : 0;
    }
  }

  private InputException neverClosed(String what) {
    return new InputException("the " + what + " on line " + line + " is never closed");
  }

  /** Curly quotes come from copying a script out of a web page. */
  private static boolean isQuote(char mark) {
    return mark == '"' || mark == '“' || mark == '”';
  }

  private static boolean isWordPart(char mark) {
    return Character.isLetterOrDigit(mark) || mark == '_' || mark == '$';
  }
}
