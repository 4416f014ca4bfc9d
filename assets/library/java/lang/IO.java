package java.lang;

public final class IO {
    private IO() {}

    public static void print(Object object) { System.out.print(object); }
    public static void println(Object object) { System.out.println(object); }
    public static void println() { System.out.println(); }
}
