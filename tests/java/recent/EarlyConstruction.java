// Statements before super() and this() (JDK 25): checks, loops, handlers and field writes on an unfinished object.
public class EarlyConstruction {
    static class Base {
        Base(long size) { System.out.println("Base " + size + " sees " + describe()); }

        String describe() { return "nothing"; }
    }

    static class Sized extends Base {
        final String label;
        int late = 5;

        Sized(int count) {
            if (count < 0) throw new IllegalArgumentException("negative " + count);
            long size = 0;
            for (int i = 0; i < count; i++) size += i;
            label = "label" + size;
            super(size);
            System.out.println("then " + describe());
        }

        Sized(String text) {
            int count;
            try { count = Integer.parseInt(text); } catch (NumberFormatException e) { count = 2; }
            this(count);
        }

        @Override String describe() { return label + " " + late; }
    }

    public static void main(String[] args) {
        new Sized(7000);
        new Sized("4");
        new Sized("four");
        try { new Sized(-1); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
