package stillpoint;

/** The only charset. An instance decodes a stream, whose characters may be split between calls. */
public final class Utf8 {
    private static final char REPLACEMENT = '\ufffd';

    private int codePoint, missing;
    /** The bounds on the next byte, which rule out overlong forms and values beyond Unicode. */
    private int least, greatest;

    public static byte[] encode(String text) {
        byte[] bytes = new byte[3 * text.length()];
        int size = 0;
        for (int i = 0; i < text.length(); i++) {
            int c = text.codePointAt(i);
            if (c > 0xffff) i++;
            else if (Character.isSurrogate((char) c)) c = '?';
            int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
            bytes[size++] = (byte) (more == 0 ? c : 0xff80 >> more | c >> 6 * more);
            while (more-- > 0) bytes[size++] = (byte) (0x80 | c >> 6 * more & 0x3f);
        }
        byte[] exact = new byte[size];
        System.arraycopy(bytes, 0, exact, 0, size);
        return exact;
    }

    public static String decodeAll(byte[] bytes, int offset, int count) {
        Utf8 decoder = new Utf8();
        StringBuilder text = decoder.decode(bytes, offset, count);
        return (decoder.missing > 0 ? text.append(REPLACEMENT) : text).toString();
    }

    public StringBuilder decode(byte[] bytes, int offset, int count) {
        StringBuilder text = new StringBuilder(count);
        for (int i = 0; i < count; i++) accept(bytes[offset + i] & 0xff, text);
        return text;
    }

    private void accept(int b, StringBuilder text) {
        if (missing > 0 && b >= least && b <= greatest) {
            codePoint = codePoint << 6 | b & 0x3f;
            least = 0x80;
            greatest = 0xbf;
            if (--missing == 0) text.appendCodePoint(codePoint >> 11 == 0xd800 >> 11 ? REPLACEMENT : codePoint);
            return;
        }
        if (missing > 0) text.append(REPLACEMENT);
        missing = b < 0xc2 || b > 0xf4 ? 0 : b < 0xe0 ? 1 : b < 0xf0 ? 2 : 3;
        if (missing == 0) text.append(b < 0x80 ? (char) b : REPLACEMENT);
        codePoint = b & 0x3f >> missing;
        least = b == 0xe0 ? 0xa0 : b == 0xf0 ? 0x90 : 0x80;
        greatest = b == 0xf4 ? 0x8f : 0xbf;
    }
}
