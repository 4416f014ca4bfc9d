package stillpoint;

import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;

/** What each format specifier makes of its argument. */
final class Conversions {
    private Conversions() {}

    static String apply(Specifier specifier, Object argument) {
        String text = convert(specifier, argument);
        if (specifier.upperCase) text = text.toUpperCase();
        if (specifier.width <= text.length()) return text;
        String padding = " ".repeat(specifier.width - text.length());
        return specifier.has('-') ? text.concat(padding) : padding.concat(text);
    }

    private static String convert(Specifier specifier, Object argument) {
        char conversion = specifier.conversion;
        if (conversion == 'n') return "\n";
        if (conversion == '%') return "%";
        if (conversion == 'b') {
            return cut(specifier, argument instanceof Boolean ? argument.toString() : String.valueOf(argument != null));
        }
        if (conversion == 's') specifier.refuse("#");
        if (argument == null) return cut(specifier, "null");
        switch (conversion) {
            case 's': return cut(specifier, argument.toString());
            case 'h': return cut(specifier, Integer.toHexString(argument.hashCode()));
            case 'c': return character(specifier, argument);
            case 'd': case 'o': case 'x': return whole(specifier, argument);
            default: return floating(specifier, argument);
        }
    }

    private static String cut(Specifier specifier, String text) {
        if (text == null) text = "null";
        return specifier.precision < 0 ? text : text.substring(0, Math.min(specifier.precision, text.length()));
    }

    private static IllegalFormatConversionException mismatch(Specifier specifier, Object argument) {
        return new IllegalFormatConversionException(specifier.conversion, argument.getClass());
    }

    private static int bitsOf(Specifier specifier, Object argument) {
        if (argument instanceof Integer) return 32;
        if (argument instanceof Long) return 64;
        if (argument instanceof Short) return 16;
        if (argument instanceof Byte) return 8;
        throw mismatch(specifier, argument);
    }

    private static String character(Specifier specifier, Object argument) {
        if (argument instanceof Character) return argument.toString();
        if (bitsOf(specifier, argument) == 64) throw mismatch(specifier, argument);
        int codePoint = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(codePoint)) throw new IllegalFormatCodePointException(codePoint);
        return Character.toString(codePoint);
    }

    private static String whole(Specifier specifier, Object argument) {
        int bits = bitsOf(specifier, argument);
        long value = ((Number) argument).longValue();
        if (specifier.conversion == 'd') {
            StringBuilder digits = new StringBuilder().append(value);
            return signed(specifier, value < 0, value < 0 ? digits.deleteCharAt(0) : digits);
        }
        specifier.refuse("+ (");
        boolean octal = specifier.conversion == 'o';
        String prefix = !specifier.has('#') ? "" : octal ? "0" : "0x";
        return zeroFilled(specifier, prefix, Digits.unsigned(value & -1L >>> 64 - bits, octal ? 8 : 16));
    }

    private static String floating(Specifier specifier, Object argument) {
        if (!(argument instanceof Double || argument instanceof Float)) throw mismatch(specifier, argument);
        double value = ((Number) argument).doubleValue();
        if (value != value) return "NaN";
        boolean negative = Vm.doubleToBits(value) < 0;
        if (value - value != 0) return signOf(specifier, negative) + "Infinity" + closing(specifier, negative);

        Decimal number = new Decimal(value, false);
        int places = specifier.precision < 0 ? 6 : specifier.precision;
        boolean scientific = specifier.conversion == 'e';
        if (specifier.conversion == 'g') {
            int significant = Math.max(places, 1);
            number.round(significant);
            scientific = number.exponent < -4 || number.exponent >= significant;
            places = significant - 1 - (scientific ? 0 : number.exponent);
        }
        number.round(1L + places + (scientific ? 0 : number.exponent));
        StringBuilder digits = number.write(new StringBuilder(), scientific ? 0 : number.exponent, places);
        if (places == 0 && specifier.has('#')) digits.append('.');
        if (scientific) {
            int power = Math.abs(number.exponent);
            digits.append(number.exponent < 0 ? "e-" : "e+").append(power < 10 ? "0" : "").append(power);
        }
        return signed(specifier, negative, digits);
    }

    private static String signed(Specifier specifier, boolean negative, StringBuilder digits) {
        if (specifier.has(',')) {
            for (int at = Decimal.skipDigits(digits.toString(), 0) - 3; at > 0; at -= 3) digits.insert(at, ',');
        }
        return zeroFilled(specifier, signOf(specifier, negative), digits + closing(specifier, negative));
    }

    private static String signOf(Specifier specifier, boolean negative) {
        if (negative) return specifier.has('(') ? "(" : "-";
        return specifier.has('+') ? "+" : specifier.has(' ') ? " " : "";
    }

    private static String closing(Specifier specifier, boolean negative) {
        return negative && specifier.has('(') ? ")" : "";
    }

    private static String zeroFilled(Specifier specifier, String prefix, String rest) {
        int zeros = specifier.has('0') ? specifier.width - prefix.length() - rest.length() : 0;
        return (zeros > 0 ? prefix.concat("0".repeat(zeros)) : prefix).concat(rest);
    }
}
