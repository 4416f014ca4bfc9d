// try-with-resources: the order of closing, null resources, failures while opening, suppressed exceptions.
public class Resources {
    static class Door implements AutoCloseable {
        final String name;
        final boolean sticks;

        Door(String name, boolean locked, boolean sticks) {
            if (locked) throw new IllegalStateException("locked " + name);
            this.name = name;
            this.sticks = sticks;
            System.out.print("open " + name + ", ");
        }

        @Override public void close() throws Exception {
            System.out.print("close " + name + ", ");
            if (sticks) throw new Exception("stuck " + name);
        }
    }

    static String use(int mode) throws Exception {
        try (Door a = new Door("a", false, (mode & 1) != 0); Door none = null;
                Door b = new Door("b", mode >= 8, (mode & 2) != 0)) {
            if ((mode & 4) != 0) throw new RuntimeException("body");
            return a.name + b.name;
        }
    }

    public static void main(String[] args) {
        for (int mode = 0; mode < 10; mode++) {
            try {
                System.out.println(use(mode));
            } catch (Exception e) {
                System.out.println(e + " " + e.getSuppressed().length);
                for (Throwable t : e.getSuppressed()) System.out.println("  suppressed " + t.getMessage());
            }
        }
    }
}
