package polycubes.formats;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import polycubes.InputException;

/** An element of a document that was parsed with no DTD, and so with no entities of its own. */
record Xml(Element element) {
  private static final int DEEPEST = 1000;

  static Xml parse(String text) {
    if (text.contains("<!DOCTYPE")) {
      throw new InputException("it has a DTD (<!DOCTYPE), which is not allowed");
    }
    try {
      InputSource source = new InputSource(new StringReader(text.stripLeading()));
      return new Xml(parser().parse(source).getDocumentElement());
    } catch (SAXException | IOException broken) {
      String where = broken instanceof SAXParseException at ? " on line " + at.getLineNumber() : "";
      String why = Words.printable(String.valueOf(broken.getMessage()));
      throw new InputException("the XML is broken" + where + ": " + why, broken);
    }
  }

  String name() {
    return element.getTagName();
  }

  String text() {
    return element.getTextContent();
  }

  boolean has(String attribute) {
    return element.hasAttribute(attribute);
  }

  /** The attribute's value, which is empty if it is absent. */
  String attribute(String name) {
    return element.getAttribute(name);
  }

  /** An attribute that must be a whole number from 0 up. */
  int number(String attribute) {
    String value = attribute(attribute).strip();
    if (!value.matches("[0-9]{1,9}")) {
      throw new InputException(
          "<%s> needs a whole number as its %s, not %s"
              .formatted(name(), attribute, Words.quote(value)));
    }
    return Integer.parseInt(value);
  }

  List<Xml> children(String name) {
    List<Xml> children = new ArrayList<>();
    for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element child && child.getTagName().equals(name)) {
        children.add(new Xml(child));
      }
    }
    return children;
  }

  List<Xml> grandchildren(String child, String name) {
    return children(child).stream().flatMap(each -> each.children(name).stream()).toList();
  }

  /** Always the JDK's own parser, whose safeguards are known, whatever is on the class path. */
  private static DocumentBuilder parser() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", Integer.toString(DEEPEST));
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      return parser;
    } catch (ParserConfigurationException unsupported) {
      throw new IllegalStateException(unsupported);
    }
  }
}
