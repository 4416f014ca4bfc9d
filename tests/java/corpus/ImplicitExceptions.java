// Every exception that an instruction throws by itself, with its message where that is stable.
public class ImplicitExceptions {
    int field;

    private void touch() { }

    static void provoke(int kind, int zero, ImplicitExceptions none, int[] noArray, Object text) {
        Object[] strings = new String[1];
        switch (kind) {
            case 0 -> zero = 1 / zero;
            case 1 -> zero = 1 % zero;
            case 2 -> zero = (int) (1L / zero);
            case 3 -> zero = (int) (1L % zero);
            case 4 -> zero = (new byte[3])[3];
            case 5 -> (new long[2])[zero - 1] = 1;
            case 6 -> strings[Integer.MIN_VALUE] = 1;
            case 7 -> strings[0] = 1;
            case 8 -> noArray = new int[zero - 5];
            case 9 -> strings = new Object[zero - 1];
            case 10 -> zero = (Integer) text;
            case 11 -> strings = (Object[]) text;
            case 12 -> ((Runnable) text).run();
            case 13 -> zero = none.field;
            case 14 -> none.field = 1;
            case 15 -> none.touch();
            case 16 -> none.hashCode();
            case 17 -> zero = noArray.length;
            case 18 -> zero = noArray[-1];
            case 19 -> noArray[0] = 1 / zero;
            case 20 -> throw null;
            case 21 -> { synchronized (none) { zero++; } }
            case 22 -> ((Runnable) (Object) none).run();
            case 23 -> zero = (Integer) (Object) none;
            default -> strings[0] = (String) (Object) none;
        }
    }

    public static void main(String[] args) {
        for (int kind = 0; kind < 25; kind++) {
            try {
                provoke(kind, 0, null, null, "text");
                System.out.println(kind + " nothing");
            } catch (NullPointerException | ClassCastException e) {
                System.out.println(kind + " " + e.getClass().getName());
            } catch (RuntimeException e) {
                System.out.println(kind + " " + e);
            }
        }
    }
}
