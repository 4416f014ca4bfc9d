// finally with return, break, continue and throw, nested, and overriding what was on its way out.
public class FinallyForms {
    static long saved() {
        long v = 1L << 40;
        try { return v; } finally { v++; System.out.println("finally sees " + v); }
    }

    static int swallowed() {
        try { throw new IllegalStateException("lost"); } finally { return 2; }
    }

    static String nested(int mode) {
        try {
            try {
                if (mode == 0) return "returned";
                if (mode < 4) throw new IllegalArgumentException("body");
            } catch (IllegalArgumentException e) {
                if (mode == 2) throw new IllegalStateException("catch");
                System.out.print("caught ");
            } finally {
                System.out.print("inner ");
                if (mode == 3) throw new IllegalStateException("finally");
            }
        } catch (IllegalStateException e) {
            return e.getMessage();
        } finally {
            System.out.print("outer ");
        }
        return "fell through";
    }

    public static void main(String[] args) {
        System.out.println(saved() + " " + swallowed());
        for (int mode = 0; mode < 5; mode++) System.out.println(nested(mode));
        for (int i = 0; i < 6; i++) {
            try {
                if (i == 1) continue;
                if (i == 2 || i == 4) break;
                if (i == 3) throw new Error();
                System.out.println("body " + i);
            } finally {
                System.out.println("leave " + i);
                if (i == 2 || i == 3) continue;
            }
        }
    }
}
