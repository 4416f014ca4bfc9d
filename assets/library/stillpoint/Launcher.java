package stillpoint;

/** The outermost frame of every thread. Nothing is thrown out of these methods. */
public final class Launcher {
    private Launcher() {}

    /** A report that can be written, in slices, when the heap has no room for another. */
    private static char[] lastWords;
    private static final int NAME_START = 21, NAME_END = 25, ERROR_START = 27;

    public static void runMain() {
        try {
            Checks.prepare();
            lastWords = "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n".characters(null);
            // If System were first initialised with the heap full, it would be unusable ever after.
            System.out.flush();
            Vm.callEntry(arguments());
        } catch (Throwable thrown) {
            report((Thread) Vm.root(Mutator.threadSlot()), thrown);
            Vm.uncaught(thrown, thrown instanceof OutOfMemoryError);
        }
        Mutator.mainHasEnded = true;
        Thread thread = (Thread) Vm.root(Mutator.threadSlot());
        if (thread != null) terminate(thread);
    }

    public static void runThread() {
        Thread thread = (Thread) Vm.root(Mutator.threadSlot());
        thread.mutator.attach();
        try {
            thread.run();
        } catch (Throwable thrown) {
            report(thread, thrown);
        }
        Mutator.count(-1);
        terminate(thread);
    }

    public static void runFinalizer() {
        while (true) finalizeNext();
    }

    /** Has a frame of its own, so that no variable holds the last object while the thread waits for the next. */
    private static void finalizeNext() {
        try {
            Vm.callFinalize(Vm.takeFinalizable());
        } catch (Throwable ignored) {
            // JLS 12.6: an exception merely ends that object's finalization.
        }
    }

    private static String[] arguments() {
        int count = 0;
        while (Vm.aboutRun(Vm.ARGUMENT, count) >= 0) count++;
        String[] arguments = new String[count];
        for (int i = 0; i < count; i++) arguments[i] = Literals.text((int) Vm.aboutRun(Vm.ARGUMENT, i));
        return arguments;
    }

    private static void terminate(Thread thread) {
        synchronized (thread) {
            thread.mutator.detach();
            thread.forget(null);
            thread.notifyAll();
        }
    }

    /** The thread is null if it is main and never needed a Thread object. */
    private static void report(Thread thread, Throwable thrown) {
        try {
            Thread.UncaughtExceptionHandler handler = thread == null ? null : thread.ownHandler(null);
            if (handler == null) handler = Thread.getDefaultUncaughtExceptionHandler();
            if (handler == null) print(thread, thrown);
            else handler.uncaughtException(Thread.currentThread(), thrown);
        } catch (Throwable second) {
            try {
                System.err.println("\nException: " + second.getClass().getName()
                        + " thrown from the UncaughtExceptionHandler in thread \"" + nameOf(thread) + "\"");
            } catch (Throwable third) {
                writeLastWords(thread, 0);
            }
        }
    }

    private static String nameOf(Thread thread) { return thread == null ? "main" : thread.getName(); }

    private static void print(Thread thread, Throwable thrown) {
        int written = 0;
        try {
            System.err.print("Exception in thread \"" + nameOf(thread) + "\" ");
            written = ERROR_START;
            thrown.printStackTrace(System.err);
        } catch (OutOfMemoryError full) {
            writeLastWords(thread, written);
        }
    }

    private static void writeLastWords(Thread thread, int from) {
        if (lastWords == null) return;
        if (from == 0 && thread != null) {
            char[] name = thread.getName().characters(null);
            Vm.write(2, lastWords, 0, NAME_START);
            Vm.write(2, name, 0, name.length);
            from = NAME_END;
        }
        Vm.write(2, lastWords, from, lastWords.length - from);
    }
}
