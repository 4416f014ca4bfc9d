package java.util;

public final class StringJoiner {
    private final String delimiter, prefix, suffix;
    private String emptyValue;
    /** Null until something is added. */
    private StringBuilder body;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence value) {
        emptyValue = value.toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        if (body == null) body = new StringBuilder();
        else body.append(delimiter);
        body.append(String.valueOf(part));
        return this;
    }

    public StringJoiner merge(StringJoiner other) { return other.body == null ? this : add(other.body.toString()); }
    public int length() { return toString().length(); }

    public String toString() {
        if (body != null) return prefix + body + suffix;
        return emptyValue != null ? emptyValue : prefix + suffix;
    }
}
