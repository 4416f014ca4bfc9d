// Arrays of megabytes: zeroing, filling and copying.
public class LargeArrays {
    public static void main(String[] args) {
        long[] numbers = new long[1 << 19];
        Object[] objects = new Object[1 << 19];
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            long[] moreNumbers = new long[numbers.length];
            System.arraycopy(numbers, 1, moreNumbers, 0, numbers.length - 1);
            for (int i = 0; i < moreNumbers.length; i += 3) moreNumbers[i] += i;
            numbers = moreNumbers;
            Object[] moreObjects = new Object[objects.length];
            System.arraycopy(objects, 0, moreObjects, 1, objects.length - 1);
            moreObjects[0] = new Object();
            objects = moreObjects;
        }
        System.out.println(numbers[99] + " " + (objects[9] != null));
    }
}
