package stillpoint;

import java.util.MissingFormatArgumentException;

/** printf and String.format, in the manner of an English locale. */
public final class Format {
    private Format() {}

    public static void append(StringBuilder text, String format, Object[] arguments) {
        // A malformed specifier anywhere means that nothing is written.
        for (int at = format.indexOf('%'); at >= 0; ) at = format.indexOf('%', new Specifier(format, at).end);

        int done = 0, next = 0, index = -1;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', done)) {
            Specifier specifier = new Specifier(format, at);
            text.append(format.characters(null), done, at - done);
            done = specifier.end;
            Object argument = null;
            if (specifier.takesArgument()) {
                if (!specifier.has('<')) index = specifier.position > 0 ? specifier.position - 1 : next++;
                if (index < 0 || arguments != null && index >= arguments.length) {
                    throw new MissingFormatArgumentException(specifier.toString());
                }
                if (arguments != null) argument = arguments[index];
            }
            text.append(Conversions.apply(specifier, argument));
        }
        text.append(format.characters(null), done, format.length() - done);
    }
}
