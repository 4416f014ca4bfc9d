package java.lang;

import java.io.PrintStream;
import java.io.Serializable;
import stillpoint.Literals;
import stillpoint.Vm;

public class Throwable implements Serializable {
    private final String message;
    private Throwable cause;
    private boolean hasCause, refusesSuppressed, refusesTrace;
    /** A method and a line for each frame. They become objects only if someone asks. */
    private int[] backtrace;
    private StackTraceElement[] trace;
    private Throwable[] suppressed;

    public Throwable() { this((String) null); }
    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
    public Throwable(String message, Throwable cause) { this(message, cause, true, true); }

    public Throwable(String message) {
        fillInStackTrace();
        this.message = message;
    }

    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        if (writableStackTrace) fillInStackTrace();
        this.message = message;
        this.cause = cause;
        hasCause = true;
        refusesSuppressed = !enableSuppression;
        refusesTrace = !writableStackTrace;
    }

    public final int[] backtrace(Vm internal) { return backtrace; }

    /** Makes this as good as new, without allocating. */
    public final void reuse(Vm internal, int[] frames) {
        backtrace = frames;
        trace = null;
        suppressed = null;
        cause = null;
        hasCause = false;
    }

    public String getMessage() { return message; }
    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause; }

    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }

    public synchronized Throwable initCause(Throwable cause) {
        if (hasCause) {
            throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        hasCause = true;
        return this;
    }

    public final synchronized void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (!refusesSuppressed) suppressed = with(suppressed, other);
    }

    public final Throwable[] getSuppressed() { return suppressed == null ? new Throwable[0] : suppressed.clone(); }

    private static Throwable[] with(Throwable[] list, Throwable last) {
        int count = list == null ? 0 : list.length;
        Throwable[] longer = new Throwable[count + 1];
        for (int i = 0; i < count; i++) longer[i] = list[i];
        longer[count] = last;
        return longer;
    }

    public Throwable fillInStackTrace() {
        if (refusesTrace) return this;
        int[] frames = new int[2 * Vm.backtrace(null)];
        Vm.backtrace(frames);
        backtrace = frames;
        trace = null;
        return this;
    }

    private int depth() { return trace != null ? trace.length : backtrace == null ? 0 : backtrace.length / 2; }

    private StackTraceElement frame(int index) {
        if (trace != null) return trace[index];
        int method = backtrace[2 * index];
        return new StackTraceElement(Literals.text(Vm.aboutMethod(method, Vm.CLASS_NAME)),
                Literals.text(Vm.aboutMethod(method, Vm.METHOD_NAME)),
                Literals.text(Vm.aboutMethod(method, Vm.FILE_NAME)), backtrace[2 * index + 1]);
    }

    public StackTraceElement[] getStackTrace() {
        StackTraceElement[] frames = new StackTraceElement[depth()];
        for (int i = 0; i < frames.length; i++) {
            // Deep recursion repeats one frame, whose names would otherwise fill a small heap.
            boolean repeats = trace == null && i > 0 && backtrace[2 * i] == backtrace[2 * i - 2]
                    && backtrace[2 * i + 1] == backtrace[2 * i - 1];
            frames[i] = repeats ? frames[i - 1] : frame(i);
        }
        return frames;
    }

    public void setStackTrace(StackTraceElement[] frames) {
        StackTraceElement[] copy = frames.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == null) throw new NullPointerException("stackTrace[" + i + "]");
        }
        if (!refusesTrace) trace = copy;
    }

    public void printStackTrace() { printStackTrace(System.err); }

    public void printStackTrace(PrintStream out) {
        synchronized (out) {
            print(out, "", "", null, new Throwable[0]);
        }
    }

    /** Takes and returns the throwables printed so far, since causes can form a cycle. */
    private Throwable[] print(PrintStream out, String indent, String caption, Throwable outer, Throwable[] seen) {
        for (Throwable earlier : seen) {
            if (earlier != this) continue;
            out.println(indent + caption + "[CIRCULAR REFERENCE: " + this + "]");
            return seen;
        }
        seen = with(seen, this);
        int own = depth();
        for (int i = outer == null ? 0 : outer.depth(); i > 0 && own > 0; i--, own--) {
            if (!frame(own - 1).equals(outer.frame(i - 1))) break;
        }
        out.println(indent + caption + this);
        for (int i = 0; i < own; i++) out.println(indent + "\tat " + frame(i));
        if (own < depth()) out.println(indent + "\t... " + (depth() - own) + " more");
        if (suppressed != null) {
            for (Throwable other : suppressed) seen = other.print(out, indent + "\t", "Suppressed: ", this, seen);
        }
        Throwable reason = getCause();
        return reason == null ? seen : reason.print(out, indent, "Caused by: ", this, seen);
    }
}
