package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StackTraceElement implements Serializable {
    private final String className, methodName, fileName;
    private final int line;

    public StackTraceElement(String className, String methodName, String fileName, int line) {
        this.className = Objects.requireNonNull(className, "Declaring class is null");
        this.methodName = Objects.requireNonNull(methodName, "Method name is null");
        this.fileName = fileName;
        this.line = line;
    }

    public String getClassName() { return className; }
    public String getMethodName() { return methodName; }
    public String getFileName() { return fileName; }
    public int getLineNumber() { return line; }
    public boolean isNativeMethod() { return line == -2; }
    public int hashCode() { return (className.hashCode() * 31 + methodName.hashCode()) * 31 + line; }

    public boolean equals(Object object) {
        if (!(object instanceof StackTraceElement)) return false;
        StackTraceElement other = (StackTraceElement) object;
        return line == other.line && className.equals(other.className) && methodName.equals(other.methodName)
                && (fileName == null ? other.fileName == null : fileName.equals(other.fileName));
    }

    public String toString() {
        String source = fileName == null ? "Unknown Source" : line < 0 ? fileName : fileName + ":" + line;
        return (className.startsWith("java.") ? "java.base/" : "") + className + "." + methodName + "("
                + (isNativeMethod() ? "Native Method" : source) + ")";
    }
}
