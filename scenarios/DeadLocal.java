import java.lang.ref.WeakReference;

// When does a local variable stop being a root?
public class DeadLocal {
    static WeakReference<byte[]> watch;

    static void check(String when) {
        System.gc();
        boolean freed = watch.get() == null;
        System.out.println(when + (freed ? ": freed" : ": kept"));
    }

    public static void main(String[] args) {
        {
            byte[] buffer = new byte[4096];
            watch = new WeakReference<>(buffer);
        }
        check("out of scope");
        int count = 0;
        check("slot reused");
    }
}
