package java.io;

import java.util.Locale;
import java.util.Objects;
import stillpoint.Format;
import stillpoint.Utf8;
import stillpoint.Vm;

/** Standard output or standard error. Nothing is buffered, so printing a string allocates nothing. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final int stream;
    private final char[] newline = {'\n'};
    private boolean closed, failed;
    /** Holds the start of a character that is being written byte by byte. */
    private Utf8 decoder;

    public PrintStream(Vm internal, int stream) {
        super(null);
        this.stream = stream;
    }

    private synchronized void emit(char[] text, boolean endLine) {
        failed = closed;
        if (closed) return;
        if (text.length > 0) Vm.write(stream, text, 0, text.length);
        if (endLine) Vm.write(stream, newline, 0, 1);
    }

    public void print(String text) { emit((text == null ? "null" : text).characters(null), false); }
    public void print(char[] text) { emit(text, false); }
    public void print(Object value) { print(String.valueOf(value)); }
    public void print(boolean value) { print(String.valueOf(value)); }
    public void print(char value) { print(String.valueOf(value)); }
    public void print(int value) { print(String.valueOf(value)); }
    public void print(long value) { print(String.valueOf(value)); }
    public void print(float value) { print(String.valueOf(value)); }
    public void print(double value) { print(String.valueOf(value)); }

    public void println() { emit(newline, false); }
    public void println(String text) { emit((text == null ? "null" : text).characters(null), true); }
    public void println(char[] text) { emit(text, true); }
    public void println(Object value) { println(String.valueOf(value)); }
    public void println(boolean value) { println(String.valueOf(value)); }
    public void println(char value) { println(String.valueOf(value)); }
    public void println(int value) { println(String.valueOf(value)); }
    public void println(long value) { println(String.valueOf(value)); }
    public void println(float value) { println(String.valueOf(value)); }
    public void println(double value) { println(String.valueOf(value)); }

    public PrintStream printf(String format, Object... arguments) { return format(format, arguments); }
    public PrintStream printf(Locale locale, String format, Object... arguments) { return format(format, arguments); }
    public PrintStream format(Locale locale, String format, Object... arguments) { return format(format, arguments); }

    public PrintStream format(String format, Object... arguments) {
        StringBuilder text = new StringBuilder();
        try {
            Format.append(text, format, arguments);
        } finally {
            // What comes before a bad argument is still printed.
            print(text.toString());
        }
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(text);
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public PrintStream append(char c) { return append(String.valueOf(c)); }

    public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }
    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

    public synchronized void write(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        if (decoder == null) decoder = new Utf8();
        print(decoder.decode(bytes, offset, count).toString());
    }

    public void flush() {}
    public synchronized void close() { closed = true; }
    public boolean checkError() { return failed; }
}
