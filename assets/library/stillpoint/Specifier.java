package stillpoint;

import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.IllegalFormatWidthException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;

/** One %[position$][flags][width][.precision]conversion of a format. A number that is absent is -1. */
final class Specifier {
    private static final String FLAGS = "-#+ 0,(<";

    private final String format;
    /** A bit for each of FLAGS. */
    private int flags;
    int position = -1, width, precision = -1, end;
    /** In lower case. */
    final char conversion;
    final boolean upperCase;

    Specifier(String format, int percent) {
        this.format = format;
        end = percent + 1;
        int digitsEnd = Decimal.skipDigits(format, end);
        if (digitsEnd > end && format.startsWith("$", digitsEnd)) {
            position = number();
            end++;
        }
        for (int flag; (flag = FLAGS.indexOf(peek())) >= 0; end++) {
            if (has(peek())) throw new DuplicateFormatFlagsException(String.valueOf(peek()));
            flags |= 1 << flag;
        }
        width = number();
        if (peek() == '.' && Decimal.skipDigits(format, end + 1) > end + 1) {
            end++;
            precision = number();
        }
        char letter = peek();
        upperCase = letter >= 'A' && letter <= 'Z';
        conversion = upperCase ? (char) (letter + 'a' - 'A') : letter;
        if (conversion == 't' || conversion == 'a') {
            throw new UnsupportedOperationException("%" + letter + " in the format \"" + format + "\"");
        }
        if ("bBhHsScCdoxXeEfgGn%".indexOf(letter) < 0) {
            boolean isLetter = conversion >= 'a' && conversion <= 'z';
            char blamed = isLetter ? letter : format.charAt(Math.min(percent + 1, format.length() - 1));
            throw new UnknownFormatConversionException(String.valueOf(blamed));
        }
        end++;
        check();
    }

    private char peek() { return end < format.length() ? format.charAt(end) : 0; }

    private int number() {
        int start = end;
        end = Decimal.skipDigits(format, start);
        return start == end ? -1 : (int) Digits.parse(format.substring(start, end), 10, Integer.MAX_VALUE);
    }

    boolean has(char flag) { return (flags & 1 << FLAGS.indexOf(flag)) != 0; }
    boolean takesArgument() { return conversion != 'n' && conversion != '%'; }
    private boolean isAnyOf(String conversions) { return conversions.indexOf(conversion) >= 0; }

    private void check() {
        if (precision >= 0 && isAnyOf("cdoxn%")) throw new IllegalFormatPrecisionException(precision);
        if (conversion == 'n' && width >= 0) throw new IllegalFormatWidthException(width);
        if (conversion == 'n' && flags != 0 || conversion == '%' && flags > 1) throw illegalFlags();
        if (width < 0 && (has('-') || has('0') && isAnyOf("doxefg"))) {
            throw new MissingFormatWidthException(toString());
        }
        if (isAnyOf("bh")) refuse("#");
        if (isAnyOf("bhsc")) refuse(conversion == 'c' ? "#+ 0,(" : "+ 0,(");
        if (has('+') && has(' ') || has('-') && has('0')) throw illegalFlags();
        if (isAnyOf("dg")) refuse("#");
        if (isAnyOf("oxe")) refuse(",");
    }

    private IllegalFormatFlagsException illegalFlags() { return new IllegalFormatFlagsException(flagsAmong(FLAGS)); }

    void refuse(String forbidden) {
        if (flags == 0) return;
        String found = flagsAmong(forbidden);
        if (!found.isEmpty()) throw new FormatFlagsConversionMismatchException(found, conversion);
    }

    private String flagsAmong(String some) {
        StringBuilder text = new StringBuilder();
        for (char flag : some.characters(null)) {
            if (has(flag)) text.append(flag);
        }
        return text.toString();
    }

    public String toString() {
        return "%" + flagsAmong(FLAGS) + (position > 0 ? position + "$" : "") + (width < 0 ? "" : "" + width)
                + (precision < 0 ? "" : "." + precision) + format.charAt(end - 1);
    }
}
