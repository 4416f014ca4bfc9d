// A thread's states from NEW to TERMINATED, its name, and a daemon that does not keep the program alive.
public class ThreadStates {
    static final Object LOCK = new Object();

    static void await(Thread t, Thread.State state) throws InterruptedException {
        while (t.getState() != state) Thread.sleep(1);
        System.out.println(t.getName() + " " + state + " " + t.isAlive());
    }

    public static void main(String[] args) throws InterruptedException {
        Thread main = Thread.currentThread();
        System.out.println(main.getName() + " " + main.getState() + " " + main.isDaemon() + " " + main.getPriority());
        Thread worker = new Thread() {
            @Override public void run() {
                synchronized (LOCK) {
                    try { LOCK.wait(); } catch (InterruptedException e) { setName("woken"); }
                }
                try { sleep(1_000_000); } catch (InterruptedException e) { setName("done"); }
            }
        };
        await(worker, Thread.State.NEW);
        synchronized (LOCK) {
            worker.start();
            await(worker, Thread.State.BLOCKED);
        }
        await(worker, Thread.State.WAITING);
        worker.interrupt();
        await(worker, Thread.State.TIMED_WAITING);
        worker.interrupt();
        worker.join();
        await(worker, Thread.State.TERMINATED);
        try { worker.start(); } catch (IllegalThreadStateException e) { System.out.println("starts once"); }
        Thread daemon = new Thread(() -> {
            try { Thread.sleep(Long.MAX_VALUE); } catch (InterruptedException e) { System.out.println("no"); }
        });
        daemon.setDaemon(true);
        daemon.start();
        await(daemon, Thread.State.TIMED_WAITING);
    }
}
