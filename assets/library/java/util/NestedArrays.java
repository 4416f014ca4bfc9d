package java.util;

/** Compares, hashes and shows values that may be arrays, to any depth. */
final class NestedArrays {
    private NestedArrays() {}

    static boolean equal(Object a, Object b) {
        if (a == b || a == null || b == null) return a == b;
        if (a instanceof Object[] && b instanceof Object[]) {
            Object[] these = (Object[]) a, those = (Object[]) b;
            if (these.length != those.length) return false;
            for (int i = 0; i < these.length; i++) {
                if (!equal(these[i], those[i])) return false;
            }
            return true;
        }
        PrimitiveArray view = viewOf(a);
        return view == null ? a.equals(b) : a.getClass() == b.getClass() && view.sameAs(viewOf(b));
    }

    static int hash(Object value) {
        if (value instanceof int[]) return Arrays.hashCode((int[]) value);
        if (value instanceof long[]) return Arrays.hashCode((long[]) value);
        if (value instanceof short[]) return Arrays.hashCode((short[]) value);
        if (value instanceof char[]) return Arrays.hashCode((char[]) value);
        if (value instanceof byte[]) return Arrays.hashCode((byte[]) value);
        if (value instanceof float[]) return Arrays.hashCode((float[]) value);
        if (value instanceof double[]) return Arrays.hashCode((double[]) value);
        if (value instanceof boolean[]) return Arrays.hashCode((boolean[]) value);
        if (!(value instanceof Object[])) return Objects.hashCode(value);
        int hash = 1;
        for (Object element : (Object[]) value) hash = 31 * hash + hash(element);
        return hash;
    }

    static String show(Object value, Map<Object, Object> enclosing) {
        PrimitiveArray view = viewOf(value);
        if (view != null) return view.show();
        if (!(value instanceof Object[])) return String.valueOf(value);
        if (enclosing.put(value, value) != null) return "[...]";
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object element : (Object[]) value) text.add(show(element, enclosing));
        enclosing.remove(value);
        return text.toString();
    }

    private static PrimitiveArray viewOf(Object value) {
        if (value instanceof int[]) return PrimitiveArray.of((int[]) value);
        if (value instanceof long[]) return PrimitiveArray.of((long[]) value);
        if (value instanceof short[]) return PrimitiveArray.of((short[]) value);
        if (value instanceof char[]) return PrimitiveArray.of((char[]) value);
        if (value instanceof byte[]) return PrimitiveArray.of((byte[]) value);
        if (value instanceof float[]) return PrimitiveArray.of((float[]) value);
        if (value instanceof double[]) return PrimitiveArray.of((double[]) value);
        if (value instanceof boolean[]) return PrimitiveArray.of((boolean[]) value);
        return null;
    }
}
