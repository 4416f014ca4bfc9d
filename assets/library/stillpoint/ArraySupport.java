package stillpoint;

/** Making and copying arrays whose class is known only at run time. */
public final class ArraySupport {
    private ArraySupport() {}

    /** A new array of the same class. */
    public static Object like(Object array, int length) {
        if (array == null) Checks.nullPointer();
        if (length < 0) Checks.negativeSize(length);
        return allocate(Vm.classOf(array), length);
    }

    public static Object multiArray(int type, int[] lengths) {
        for (int length : lengths) {
            if (length < 0) Checks.negativeSize(length);
        }
        return nest(type, lengths, 0);
    }

    private static Object nest(int type, int[] lengths, int depth) {
        Object array = allocate(type, lengths[depth]);
        if (depth + 1 < lengths.length) {
            Object[] rows = (Object[]) array;
            for (int i = 0; i < rows.length; i++) rows[i] = nest(elementOf(type), lengths, depth + 1);
        }
        return array;
    }

    public static Object allocate(int type, int length) {
        Object made = Vm.allocate(type, length);
        if (made == null) Checks.outOfMemory();
        return made;
    }

    /** System.arraycopy. */
    public static void copy(Object from, int fromIndex, Object to, int toIndex, int count) {
        if (from == null || to == null) Checks.nullPointer();
        int source = elementOf(Vm.classOf(from)), target = elementOf(Vm.classOf(to));
        if (source < 0) throw notAnArray("source", from);
        if (target < 0) throw notAnArray("destination", to);
        if (source != target && (source <= Vm.VOID || target <= Vm.VOID)) throw mismatch(kind(source), kind(target));
        if ((fromIndex | toIndex | count) < 0 || count > Vm.lengthOf(from) - fromIndex
                || count > Vm.lengthOf(to) - toIndex) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: " + badRange(from, fromIndex, to, toIndex, count));
        }
        if (source == target || Vm.isSubclass(source, target)) {
            Vm.copyElements(from, fromIndex, to, toIndex, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            Object element = ((Object[]) from)[fromIndex + i];
            if (element != null && !Vm.isSubclass(Vm.classOf(element), target)) throw badElement(source, target);
            ((Object[]) to)[toIndex + i] = element;
        }
    }

    private static int elementOf(int type) { return Vm.aboutClass(type, Vm.ELEMENT); }
    private static String kind(int element) { return element <= Vm.VOID ? Classes.name(element) : "object array"; }

    private static ArrayStoreException notAnArray(String role, Object object) {
        String name = Classes.name(Vm.classOf(object));
        return new ArrayStoreException("arraycopy: " + role + " type " + name + " is not an array");
    }

    private static ArrayStoreException mismatch(String source, String target) {
        return new ArrayStoreException("arraycopy: type mismatch: can not copy " + source + "[] into " + target + "[]");
    }

    private static ArrayStoreException badElement(int source, int target) {
        if (!Vm.isSubclass(target, source)) return mismatch(Classes.name(source), Classes.name(target));
        return new ArrayStoreException("arraycopy: element type mismatch: can not cast one of the elements of "
                + Classes.name(source) + "[] to the type of the destination array, " + Classes.name(target));
    }

    private static String badRange(Object from, int fromIndex, Object to, int toIndex, int count) {
        if (fromIndex < 0) return badIndex("source", fromIndex, from);
        if (toIndex < 0) return badIndex("destination", toIndex, to);
        if (count < 0) return "length " + count + " is negative";
        if (count > Vm.lengthOf(from) - fromIndex) return badIndex("last source", (long) fromIndex + count, from);
        return badIndex("last destination", (long) toIndex + count, to);
    }

    private static String badIndex(String role, long index, Object array) {
        String kind = kind(elementOf(Vm.classOf(array)));
        return role + " index " + index + " out of bounds for " + kind + "[" + Vm.lengthOf(array) + "]";
    }
}
