// An exception leaves main: finally blocks run, another thread still finishes, and the exit status is not 0.
public class UncaughtInMain {
    static void descend(int depth) {
        try {
            if (depth == 0) throw new IllegalStateException("on purpose");
            descend(depth - 1);
        } finally {
            System.out.println("unwind " + depth);
        }
    }

    public static void main(String[] args) {
        Thread main = Thread.currentThread();
        new Thread(() -> {
            try {
                main.join();
                System.out.println("main is alive: " + main.isAlive());
            } catch (InterruptedException e) {
                System.out.println("interrupted");
            }
        }).start();
        descend(3);
        System.out.println("not reached");
    }
}
