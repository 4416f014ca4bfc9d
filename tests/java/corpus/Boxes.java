// Boxes: their caches, equality, hashes, parsing and bit operations.
public class Boxes {
    public static void main(String[] args) {
        for (int v : new int[] {-129, -128, 0, 127, 128}) {
            Integer a = v, b = v;
            Long c = (long) v, d = (long) v;
            System.out.println((a == b) + " " + (c == d) + " " + (Short.valueOf((short) v) == Short.valueOf((short) v))
                + " " + (Character.valueOf((char) v) == Character.valueOf((char) v)) + " " + a.equals(b) + c.equals(a));
        }
        Object[] boxes = {true, (byte) -1, 'c', (short) -2, 3, -1L << 40, 1.5f, -0.0, Double.NaN};
        for (Object o : boxes) System.out.println(o.getClass().getName() + " " + o + " " + o.hashCode());
        System.out.println(Double.compare(0.0, -0.0) + " " + Double.valueOf(Double.NaN).equals(Double.NaN) + " "
            + Long.compare(1, 1L << 32) + " " + (Boolean.valueOf(true) == Boolean.TRUE));
        for (String s : new String[] {"+12", "-2147483648", "2147483648", "1x", " 1"}) {
            try {
                System.out.println(Integer.parseInt(s));
            } catch (NumberFormatException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(Long.parseLong("-9223372036854775808") + " " + Integer.parseInt("-ff", 16) + " "
            + Double.parseDouble("1.25e2") + " " + Boolean.parseBoolean("TRUE"));
        for (int v : new int[] {0, 40, -7, Integer.MIN_VALUE}) {
            System.out.println(Integer.toBinaryString(v) + " " + Long.toHexString(v) + " " + Integer.toString(v, 36)
                + " " + Integer.bitCount(v) + " " + Integer.numberOfLeadingZeros(v) + " " + Integer.highestOneBit(v)
                + " " + Long.numberOfTrailingZeros(v) + " " + Integer.rotateLeft(v, 5) + " " + Integer.reverse(v));
        }
        for (char c : "aZ7 点".toCharArray()) {
            System.out.println(Character.isLetter(c) + " " + Character.isDigit(c) + " " + Character.isWhitespace(c)
                + " " + Character.toUpperCase(c) + " " + Character.digit(c, 16));
        }
    }
}
