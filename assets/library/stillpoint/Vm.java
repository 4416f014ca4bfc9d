package stillpoint;

/**
 * All that the class library asks of the virtual machine. No program can name this package.
 *
 * <p>Nothing here checks its arguments: a null, a wrong class or a bad index would corrupt the heap.
 * Texts, classes, methods and slots are numbers that the linker gives out.
 */
public final class Vm {
    private Vm() {}

    // What follows does not poll, so a compiled loop around it can still hold up the world.

    public static native int textLength(int text);
    public static native void copyText(int text, char[] into);
    /** The root slot of the string literal that has these characters, or -1. */
    public static native int literalSlot(char[] characters);
    public static native Object root(int slot);
    /** Stores the value unless the slot has one, and returns what the slot then holds. */
    public static native Object claimRoot(int slot, Object value);
    public static native long number(int slot);
    public static native boolean swapNumber(int slot, long expected, long value);

    /** The classes of the primitive types. */
    public static final int BOOLEAN = 0, CHAR = 1, FLOAT = 2, DOUBLE = 3, BYTE = 4, SHORT = 5, INT = 6, LONG = 7, VOID = 8;
    /**
     * What {@link #aboutClass} tells: two texts, as Class.getName and getSimpleName give them; two classes, or -1; the
     * access flags; the root slot of its Class object; and the number slot of its initialisation.
     */
    public static final int NAME = 0, SIMPLE_NAME = 1, SUPERCLASS = 2, ELEMENT = 3, FLAGS = 4, MIRROR = 5, STATE = 6;
    public static native int aboutClass(int type, int what);
    public static native int classOf(Object object);
    /** Whether a value of the first class can be assigned to the second. */
    public static native boolean isSubclass(int type, int of);

    /** What {@link #aboutMethod} tells, as texts. The file may be -1. */
    public static final int CLASS_NAME = 0, METHOD_NAME = 1, FILE_NAME = 2;
    public static native int aboutMethod(int method, int what);
    /**
     * Writes a method and its line (or -1) for each frame, innermost first, as far as there is room, and returns how many
     * frames there are, up to 1024. It leaves out the constructors and fillInStackTrace of a throwable that is being
     * made, lambdas' own classes, and everything in this package. The array may be null.
     */
    public static native int backtrace(int[] into);

    /** What {@link #aboutRun} tells: the text of the nth argument, or of the nth property's name or value, or else -1. */
    public static final int ARGUMENT = 0, PROPERTY_NAME = 1, PROPERTY_VALUE = 2;
    /** Or one of these, whatever n is. */
    public static final int TOTAL_MEMORY = 3, FREE_MEMORY = 4, PROCESSORS = 5, NANO_TIME = 6, EPOCH_MILLIS = 7, SEED = 8;
    /** Or the number of this thread's place, from 0 for main; or the root slot of its Thread object. */
    public static final int PLACE = 9, THREAD_SLOT = 10;
    public static native long aboutRun(int what, int n);

    public static native int identityHash(Object object);
    public static native int lengthOf(Object array);
    /** Between two instances of one class. */
    public static native void copyFields(Object from, Object to);
    /** Between arrays of one primitive type, or of any references. They may overlap. */
    public static native void copyElements(Object from, int fromIndex, Object to, int toIndex, int count);

    /** The offsets of a class's only field, if it has just one and extends Object or Number; and of an array's first element. */
    public static final int INT_FIELD = 12, REFERENCE_FIELD = 12, LONG_FIELD = 16, FIRST_ELEMENT = 16;
    /** These return what was there before, and are sequentially consistent. */
    public static native int addInt(Object holder, int offset, int delta);
    public static native long addLong(Object holder, int offset, long delta);
    public static native boolean swapInt(Object holder, int offset, int expected, int value);
    public static native boolean swapLong(Object holder, int offset, long expected, long value);
    public static native boolean swapReference(Object holder, int offset, Object expected, Object value);

    public static native int floatToBits(float value);
    public static native float bitsToFloat(int bits);
    public static native long doubleToBits(double value);
    public static native double bitsToDouble(long bits);
    public static final int SQRT = 0, CBRT = 1, SIN = 2, COS = 3, TAN = 4, ASIN = 5, ACOS = 6, ATAN = 7, ATAN2 = 8, SINH = 9,
            COSH = 10, TANH = 11, EXP = 12, EXPM1 = 13, LOG = 14, LOG10 = 15, LOG1P = 16, POW = 17, HYPOT = 18, FLOOR = 19,
            CEIL = 20, RINT = 21;
    /** As the C library has it. A function of one argument ignores the second. */
    public static native double math(int function, double x, double y);
    /**
     * Writes the fewest digits that identify a finite value, as in "-1.25e+02" or "5e-324", and returns their length.
     * The array has room for 32.
     */
    public static native int shortestDigits(double value, boolean asFloat, char[] into);
    /** Reads unsigned decimal digits, with a point and an exponent if there are any. */
    public static native double parseDigits(char[] text, boolean asFloat);

    /** The first three fields of Reference, and the first of ReferenceQueue, belong to these and to the collector. */
    public static native Object referent(Object reference);
    public static native void setReferent(Object reference, Object referent);
    public static native void setQueue(Object reference, Object queue);
    public static native Object pollQueue(Object queue);
    /** Returns false if it has no queue, or has been put on it before. */
    public static native boolean enqueue(Object reference);

    public static native boolean holdsLock(Object object);
    /** The thread holds the lock. */
    public static native void notify(Object object, int most);
    /** An alert ends a thread's sleep, park or wait, or else its next one, unless it is cleared first. */
    public static native void alert(int place);
    public static native void clearAlert();
    /** What the thread in that place is doing. */
    public static final int RUNNING = 0, BLOCKED = 1, WAITING = 2, TIMED_WAITING = 3;
    public static native int stateOf(int place);
    /** Makes the run count as failed, once it is over. */
    public static native void uncaught(Object throwable, boolean outOfMemory);

    // What follows calls the VM, and so is a safepoint.

    /** An instance, or an array of that length, all zero; or null if there is no room even after collecting. */
    public static native Object allocate(int type, int length);
    public static final long FOR_EVER = -1;
    public static native void sleep(long nanos);
    public static native void park(long nanos);
    /** The thread holds the lock. Returns whether it was notified. */
    public static native boolean await(Object object, long nanos);
    public static native void yield();
    /**
     * Finds the thread a place, whose root slot then holds it, and has Launcher.runThread called there. Returns the
     * place, or -1 if there is none free.
     */
    public static native int start(Object thread, char[] name, boolean daemon);
    public static native void collect();
    /** The next object to finalize, once there is one. */
    public static native Object takeFinalizable();
    /** Returns when the finalizer thread has nothing left to do. */
    public static native void awaitFinalizers();
    /** To standard output (1) or standard error (2), as UTF-8. */
    public static native void write(int stream, char[] characters, int from, int count);
    public static native void exit(int status);

    // The linker writes these.

    /** Initialises the program's main class, and calls its entry method. */
    public static native void callEntry(String[] arguments);
    public static native void callFinalize(Object object);
    /** Calls that enum's values(), or returns null if the class is not an enum. */
    public static native Object[] enumConstants(int type);
}
