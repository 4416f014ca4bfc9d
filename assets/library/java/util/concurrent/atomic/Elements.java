package java.util.concurrent.atomic;

import stillpoint.Vm;

/** Finds an element for the VM, which checks nothing itself. */
final class Elements {
    static final int REFERENCE_BYTES = 4;

    private Elements() {}

    static int offset(int index, int length, int bytesEach) {
        long offset = Vm.FIRST_ELEMENT + (long) index * bytesEach;
        if (index < 0 || index >= length || offset > Integer.MAX_VALUE) throw outOfBounds(index, length);
        return (int) offset;
    }

    private static RuntimeException outOfBounds(int index, int length) {
        return new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }
}
