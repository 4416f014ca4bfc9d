// Pattern switches (JDK 25): guards, record patterns, enum, string and integer labels, null and MatchException.
public class PatternSwitch {
    sealed interface Shape permits Circle, Pair, Dot, Faulty { }
    record Circle(double radius) implements Shape { }
    record Pair(Shape left, Shape right) implements Shape { }
    enum Dot implements Shape { SMALL, LARGE }
    record Faulty(int value) implements Shape { public int value() { throw new IllegalStateException("accessor"); } }

    static String shape(Shape s) {
        return switch (s) {
            case Circle(double r) when r > 10 -> "big " + r;
            case Circle c -> "circle " + c.radius();
            case Pair(Circle(var r), Dot d) -> "circle and dot " + r + d;
            case Pair(var left, _) -> "pair from " + shape(left);
            case Dot.SMALL -> "small";
            case Dot.LARGE -> "large";
            case Faulty(int v) -> "faulty " + v;
        };
    }

    static String any(Object o) {
        return switch (o) {
            case null -> "null";
            case String s -> switch (s) { case "a", "b" -> "early"; case String t when t.isEmpty() -> "empty";
                default -> "text"; };
            case Integer n -> switch (n) { case 1, 2 -> "few"; case Integer m when m < 0 -> "debt";
                default -> "many"; };
            case Dot d -> switch (d) { case SMALL -> "dot"; case Dot e -> "other " + e; };
            case int[] a when a.length > 0 -> "ints " + a[0];
            case Long _, Double _ -> "wide";
            default -> o.getClass().getSimpleName();
        };
    }

    public static void main(String[] args) {
        Shape[] shapes = {new Circle(11), new Circle(1), new Pair(new Circle(2), Dot.SMALL), new Pair(Dot.LARGE, null),
            Dot.SMALL, new Faulty(1), null};
        for (Shape s : shapes) {
            try {
                System.out.println(shape(s) + " " + (s instanceof Pair(Circle c, _) && c.radius() == 2));
            } catch (MatchException e) {
                System.out.println(e);
            } catch (NullPointerException e) {
                System.out.println("no shape");
            }
        }
        Object[] all = {null, "b", "", "z", 2, -5, 1000, Dot.SMALL, Dot.LARGE, new int[] {4}, new int[0], 1L, 2.0, 'c'};
        for (Object o : all) System.out.println(any(o));
    }
}
