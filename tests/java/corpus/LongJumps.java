// A method of more than 32 KB, from finally blocks that javac copies many times, so that it needs goto_w.
public class LongJumps {
    static long hash = 1;

    static void run(int mode) {
        for (int i = 0; i < 3; i++) {
            try {
                if (mode == 0) continue;
                if (mode == 1) break;
                if (mode == 2) return;
            } finally {
                try {
                    if (mode == 3) continue;
                    if (mode == 4) break;
                    if (mode == 5) return;
                } finally {
                    try {
                        if (mode == 6) continue;
                        if (mode == 7) break;
                        if (mode == 8) throw new IllegalStateException("mode 8");
                    } finally {
                        hash = hash * 31 + i; hash ^= hash >>> 7; hash += mode * 100;
                        hash = hash * 33 + i; hash ^= hash >>> 8; hash += mode * 101;
                        hash = hash * 35 + i; hash ^= hash >>> 9; hash += mode * 102;
                        hash = hash * 37 + i; hash ^= hash >>> 10; hash += mode * 103;
                        hash = hash * 39 + i; hash ^= hash >>> 11; hash += mode * 104;
                        hash = hash * 41 + i; hash ^= hash >>> 12; hash += mode * 105;
                        hash = hash * 43 + i; hash ^= hash >>> 13; hash += mode * 106;
                        hash = hash * 45 + i; hash ^= hash >>> 14; hash += mode * 107;
                        hash = hash * 47 + i; hash ^= hash >>> 15; hash += mode * 108;
                        hash = hash * 49 + i; hash ^= hash >>> 16; hash += mode * 109;
                    }
                }
            }
        }
    }

    public static void main(String[] args) {
        for (int mode = 0; mode < 10; mode++) {
            try { run(mode); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
            System.out.println(mode + " " + hash);
        }
    }
}
