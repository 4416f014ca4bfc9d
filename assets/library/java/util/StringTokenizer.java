package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text, delimiters;
    private final boolean keepsDelimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean keepsDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.keepsDelimiters = keepsDelimiters;
    }

    public boolean hasMoreTokens() { return startOfToken(position) < text.length(); }
    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }

    public String nextToken() {
        int start = startOfToken(position);
        if (start == text.length()) throw new NoSuchElementException();
        position = endOfToken(start);
        return text.substring(start, position);
    }

    public int countTokens() {
        int count = 0;
        for (int at = startOfToken(position); at < text.length(); at = startOfToken(endOfToken(at))) count++;
        return count;
    }

    private int startOfToken(int from) { return keepsDelimiters ? from : skip(from, true); }
    private int endOfToken(int start) { return Math.max(skip(start, false), start + 1); }

    private int skip(int at, boolean delimiting) {
        while (at < text.length() && delimiters.indexOf(text.charAt(at)) >= 0 == delimiting) at++;
        return at;
    }
}
