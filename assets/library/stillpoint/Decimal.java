package stillpoint;

/** The decimal digits of a finite floating-point number, without its sign: d.ddd times ten to the exponent. */
public final class Decimal {
    private final char[] digits = new char[32];
    private int count;
    int exponent;

    Decimal(double value, boolean asFloat) {
        double magnitude = Math.abs(value);
        int length = Vm.shortestDigits(magnitude, asFloat, digits), at = 0;
        for (; digits[at] != 'e'; at++) {
            if (digits[at] != '.') digits[count++] = digits[at];
        }
        for (int i = at + 2; i < length; i++) exponent = 10 * exponent + digits[i] - '0';
        if (digits[at + 1] == '-') exponent = -exponent;
        if (count == 1 && exponent < (asFloat ? -42 : -321)) refine(magnitude, asFloat);
    }

    /** Java picks the closest two digits even where one would do. Only the very smallest numbers show a difference. */
    private void refine(double magnitude, boolean asFloat) {
        double scaled = asFloat ? magnitude * 1e46 : magnitude * 1e300 * 1e25;
        for (exponent = asFloat ? -45 : -324; scaled >= 99.5; exponent++) scaled /= 10;
        int both = (int) (scaled + 0.5);
        digits[0] = (char) ('0' + both / 10);
        digits[1] = (char) ('0' + both % 10);
        count = 2;
    }

    /** Rounds half up to that many significant digits, which may be none or fewer. */
    void round(long keep) {
        if (keep >= count) return;
        boolean up = keep >= 0 && digits[(int) keep] >= '5';
        count = (int) Math.max(keep, 0);
        if (!up) return;
        while (count > 0 && digits[count - 1] == '9') count--;
        if (count > 0) {
            digits[count - 1]++;
        } else {
            digits[count++] = '1';
            exponent++;
        }
    }

    private char digit(int index) { return index >= 0 && index < count ? digits[index] : '0'; }

    /** Writes the digits with the point after the one at that index, and so many places after the point. */
    StringBuilder write(StringBuilder text, int units, int places) {
        for (int i = Math.min(units, 0); i <= units; i++) text.append(digit(i));
        if (places > 0) text.append('.');
        for (int i = 0; i < places; i++) text.append(digit(units + 1 + i));
        return text;
    }

    public static String toString(double value, boolean asFloat) {
        if (value != value) return "NaN";
        if (value - value != 0) return value > 0 ? "Infinity" : "-Infinity";
        Decimal number = new Decimal(value, asFloat);
        StringBuilder text = new StringBuilder(26);
        if (Vm.doubleToBits(value) < 0) text.append('-');
        boolean plain = number.exponent >= -3 && number.exponent < 7;
        int units = plain ? number.exponent : 0;
        number.write(text, units, Math.max(1, number.count - 1 - units));
        return (plain ? text : text.append('E').append(number.exponent)).toString();
    }

    public static double parse(String input, boolean asFloat) {
        String text = input.trim();
        if (text.isEmpty()) throw new NumberFormatException("empty String");
        double sign = text.charAt(0) == '-' ? -1 : 1;
        String body = text.substring(skipSign(text, 0));
        if (body.equals("NaN")) return Double.NaN;
        if (body.equals("Infinity")) return sign * Double.POSITIVE_INFINITY;
        if (body.startsWith("0x") || body.startsWith("0X")) {
            if (body.indexOf('p') < 0 && body.indexOf('P') < 0) throw Digits.malformed(input, 10);
            throw new UnsupportedOperationException("hexadecimal floating point: " + text);
        }
        int whole = skipDigits(body, 0), end = whole;
        if (isAt(body, end, ".")) end = skipDigits(body, end + 1);
        if (isAt(body, end, ".")) throw new NumberFormatException("multiple points");
        boolean valid = whole > 0 || end > 1;
        if (isAt(body, end, "eE")) {
            int start = skipSign(body, end + 1);
            end = skipDigits(body, start);
            valid &= end > start;
        }
        if (!valid || body.length() != (isAt(body, end, "fFdD") ? end + 1 : end)) throw Digits.malformed(input, 10);
        return sign * Vm.parseDigits(body.substring(0, end).characters(null), asFloat);
    }

    private static boolean isAt(String text, int at, String any) {
        return at < text.length() && any.indexOf(text.charAt(at)) >= 0;
    }

    private static int skipSign(String text, int at) { return isAt(text, at, "+-") ? at + 1 : at; }

    static int skipDigits(String text, int at) {
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') at++;
        return at;
    }
}
