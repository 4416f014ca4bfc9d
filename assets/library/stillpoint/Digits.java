package stillpoint;

/** Whole numbers to text and back. */
public final class Digits {
    private Digits() {}

    public static String decimal(long value) {
        char[] text = new char[decimalLength(value)];
        writeDecimal(value, text, text.length);
        return new String(null, text);
    }

    public static int decimalLength(long value) {
        int length = value < 0 ? 2 : 1;
        while ((value /= 10) != 0) length++;
        return length;
    }

    /** Writes backwards from just before the end. */
    public static void writeDecimal(long value, char[] into, int end) {
        long rest = value;
        do {
            int digit = (int) (rest % 10);
            into[--end] = (char) ('0' + (digit < 0 ? -digit : digit));
        } while ((rest /= 10) != 0);
        if (value < 0) into[--end] = '-';
    }

    public static char symbol(int digit) { return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10); }

    public static String signed(long value, int radix) {
        return value < 0 ? "-".concat(unsigned(-value, radix)) : unsigned(value, radix);
    }

    public static String unsigned(long value, int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        char[] text = new char[radix < 8 ? 64 : 22];
        int start = text.length;
        do {
            long quotient = divideUnsigned(value, radix);
            text[--start] = symbol((int) (value - quotient * radix));
            value = quotient;
        } while (value != 0);
        return new String(text, start, text.length - start);
    }

    public static long divideUnsigned(long dividend, long divisor) {
        if (divisor < 0) return dividend < 0 && dividend >= divisor ? 1 : 0;
        // Halving makes the dividend positive, and leaves the quotient short by at most one.
        long quotient = (dividend >>> 1) / divisor * 2, rest = dividend - quotient * divisor;
        return rest < 0 || rest >= divisor ? quotient + 1 : quotient;
    }

    /** Accepts values from -greatest - 1 to greatest. */
    public static long parse(String text, int radix, long greatest) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < 2) throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > 36) throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        boolean negative = text.startsWith("-");
        int start = negative || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) throw malformed(text, radix);
        // The sum is kept negative, since that side has room for one more value.
        long sum = 0, least = negative ? -greatest - 1 : -greatest;
        for (int i = start; i < text.length(); i++) {
            int digit = Unicode.digit(text.charAt(i));
            if (digit < 0 || digit >= radix || sum < (least + digit) / radix) throw malformed(text, radix);
            sum = sum * radix - digit;
        }
        return negative ? sum : -sum;
    }

    /** For byte and short, which have a message of their own. */
    public static int parseNarrow(String text, int radix, int greatest) {
        int value = (int) parse(text, radix, Integer.MAX_VALUE);
        if (value >= -greatest - 1 && value <= greatest) return value;
        throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    static NumberFormatException malformed(String text, int radix) {
        String suffix = radix == 10 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + text + "\"" + suffix);
    }
}
