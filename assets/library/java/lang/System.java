package java.lang;

import java.io.PrintStream;
import stillpoint.ArraySupport;
import stillpoint.Literals;
import stillpoint.Vm;

public final class System {
    private System() {}

    public static final PrintStream out = new PrintStream(null, 1);
    public static final PrintStream err = new PrintStream(null, 2);

    public static long nanoTime() { return Vm.aboutRun(Vm.NANO_TIME, 0); }
    public static long currentTimeMillis() { return Vm.aboutRun(Vm.EPOCH_MILLIS, 0); }
    public static int identityHashCode(Object object) { return object == null ? 0 : Vm.identityHash(object); }
    public static String lineSeparator() { return "\n"; }
    public static void gc() { Vm.collect(); }
    public static void runFinalization() { Vm.awaitFinalizers(); }
    public static void exit(int status) { Vm.exit(status); }

    public static void arraycopy(Object from, int fromIndex, Object to, int toIndex, int count) {
        ArraySupport.copy(from, fromIndex, to, toIndex, count);
    }

    public static String getProperty(String key) { return getProperty(key, null); }

    /** Knows what was given with -D, where the last mention wins, and the line separator. */
    public static String getProperty(String key, String otherwise) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        String value = key.equals("line.separator") ? lineSeparator() : otherwise;
        for (int i = 0; Vm.aboutRun(Vm.PROPERTY_NAME, i) >= 0; i++) {
            if (key.equals(text(Vm.PROPERTY_NAME, i))) value = text(Vm.PROPERTY_VALUE, i);
        }
        return value;
    }

    private static String text(int what, int n) { return Literals.text((int) Vm.aboutRun(what, n)); }
}
