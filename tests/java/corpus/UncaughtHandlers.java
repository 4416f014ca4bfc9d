// Handlers for uncaught exceptions; a thread that dies releases its locks and leaves the exit status at 0.
public class UncaughtHandlers {
    static synchronized void fail(String why) { throw new IllegalStateException(why); }

    static void finish(Thread t) throws InterruptedException {
        t.start();
        t.join();
        System.out.println(t.getName() + " " + t.getState());
    }

    public static void main(String[] args) throws InterruptedException {
        finish(new Thread(() -> fail("goes to standard error"), "unhandled"));
        Thread.setDefaultUncaughtExceptionHandler((t, e) -> System.out.println("default " + t.getName() + " " + e));
        finish(new Thread(() -> fail("first"), "plain"));
        Thread own = new Thread(() -> fail("second"), "own");
        own.setUncaughtExceptionHandler((t, e) -> {
            System.out.println("own " + e.getMessage() + " " + (t == Thread.currentThread()) + " "
                + Thread.holdsLock(UncaughtHandlers.class));
        });
        finish(own);
        Thread direct = new Thread(() -> System.out.println("run on " + Thread.currentThread().getName()), "direct");
        direct.run();
        finish(direct);
    }
}
