package java.lang.constant;

/** Only a marker here: javac names it as a common supertype of strings and boxes. */
public interface Constable {}
