package stillpoint;

/** Where an instruction goes when its check fails. Each public method throws, with HotSpot's message. */
public final class Checks {
    private Checks() {}

    private static OutOfMemoryError spareError;
    private static int[] noFrames;

    /** Makes what outOfMemory needs, while there is still room. */
    static void prepare() {
        spareError = new OutOfMemoryError("Java heap space");
        noFrames = spareError.backtrace(null);
    }

    public static void nullPointer() { throw new NullPointerException(); }
    public static void divideByZero() { throw new ArithmeticException("/ by zero"); }
    public static void negativeSize(int length) { throw new NegativeArraySizeException(String.valueOf(length)); }
    public static void arrayStore(Object value) { throw new ArrayStoreException(Classes.name(Vm.classOf(value))); }
    public static void stackOverflow() { throw new StackOverflowError(); }
    public static void illegalMonitor() { throw new IllegalMonitorStateException("current thread is not owner"); }
    public static void abstractMethod() { throw new AbstractMethodError(); }

    public static void badIndex(Object array, int index) {
        throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + Vm.lengthOf(array));
    }

    public static void classCast(Object object, int type) {
        String from = Classes.name(Vm.classOf(object)), to = Classes.name(type);
        String fromModule = moduleOf(Vm.classOf(object)), toModule = moduleOf(type);
        String where = fromModule.equals(toModule) ? " and " + to + " are in " + toModule
                : " is in " + fromModule + "; " + to + " is in " + toModule;
        throw new ClassCastException("class " + from + " cannot be cast to class " + to + " (" + from + where + ")");
    }

    private static String moduleOf(int type) {
        while (Vm.aboutClass(type, Vm.ELEMENT) >= 0) type = Vm.aboutClass(type, Vm.ELEMENT);
        boolean builtIn = type <= Vm.VOID || Classes.name(type).startsWith("java.");
        return builtIn ? "module java.base of loader 'bootstrap'" : "unnamed module of loader 'app'";
    }

    /** Uses neither new nor a string literal, since either could fail and come back here. */
    public static void outOfMemory() {
        if (noFrames == null) {
            // The heap is too small even to start.
            Vm.uncaught(null, true);
            Vm.exit(1);
        }
        OutOfMemoryError error = (OutOfMemoryError) Vm.allocate(Vm.classOf(spareError), 0);
        int[] frames = null;
        if (error == null) {
            error = spareError;
        } else {
            Vm.copyFields(spareError, error);
            frames = (int[]) Vm.allocate(Vm.classOf(noFrames), 2 * Vm.backtrace(null));
            if (frames != null) Vm.backtrace(frames);
        }
        error.reuse(null, frames == null ? noFrames : frames);
        throw error;
    }
}
