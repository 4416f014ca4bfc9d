// ThreadLocal: a value for each thread, initial values, remove, and survival across a collection.
public class ThreadLocals {
    static final ThreadLocal<StringBuilder> LOG = ThreadLocal.withInitial(() -> new StringBuilder("log"));
    static final ThreadLocal<Integer> PLAIN = new ThreadLocal<>();
    static final ThreadLocal<String> NAME = new ThreadLocal<>() {
        @Override protected String initialValue() { return Thread.currentThread().getName(); }
    };

    public static void main(String[] args) throws InterruptedException {
        PLAIN.set(1000);
        String[] results = new String[3];
        Thread[] threads = new Thread[3];
        for (int t = 0; t < 3; t++) {
            int id = t;
            threads[t] = new Thread(() -> {
                for (int i = 0; i < 10; i++) LOG.get().append(' ').append(i * id);
                results[id] = NAME.get() + " " + PLAIN.get() + " " + LOG.get();
            }, "t" + t);
            threads[t].start();
        }
        for (Thread t : threads) t.join();
        for (String s : results) System.out.println(s);
        for (int i = 0; i < 40; i++) new ThreadLocal<int[]>().set(new int[i]);
        System.gc();
        NAME.set(null);
        System.out.println(LOG.get() + " " + PLAIN.get() + " " + NAME.get());
        NAME.remove();
        System.out.println(NAME.get());
    }
}
