// Multi-catch, the order of handlers, precise rethrow, causes and the text of throwables.
public class ExceptionChains {
    static class Low extends Exception {
        final int code;

        Low(int code) { super("low " + code); this.code = code; }
    }

    static class High extends RuntimeException {
        High(Throwable cause) { super(cause); }

        @Override public String getLocalizedMessage() { return "local " + getMessage(); }
    }

    static void raise(int kind) throws Low {
        switch (kind) {
            case 0 -> throw new Low(7);
            case 1 -> throw new High(new Low(8));
            case 2 -> throw new NumberFormatException();
            case 3 -> throw new AssertionError(42);
            case 4 -> throw new Error("outer", new RuntimeException("middle", new Low(9)));
            default -> new Exception().initCause(null).initCause(new Low(1));
        }
    }

    static void relay(int kind) throws Low {
        try { raise(kind); } catch (Exception e) { System.out.print("relay "); throw e; }
    }

    public static void main(String[] args) {
        for (int kind = 0; kind < 6; kind++) {
            try {
                relay(kind);
            } catch (Low e) {
                System.out.println(e + " " + e.code);
            } catch (High | IllegalArgumentException e) {
                System.out.println(e + " | " + e.getMessage() + " | " + e.getCause());
            } catch (IllegalStateException e) {
                System.out.println("a cause is set once");
            } catch (Throwable t) {
                for (; t != null; t = t.getCause()) System.out.println(t);
            }
        }
    }
}
