// String concatenation of every type, nulls, the recipe's own tag characters, text blocks and Chinese text.
public class Concatenation {
    static class Silent { public String toString() { return null; } }

    static class Busy { public String toString() { return "busy" + new int[3].length + 'x'; } }

    static String all(boolean z, byte b, char c, short s, int i, long l, float f, double d, Object o, String t) {
        return "" + z + b + c + s + i + l + f + d + o + t;
    }

    public static void main(String[] args) {
        System.out.println(all(true, (byte) -128, '堆', (short) -1, 0x80000000, Long.MIN_VALUE, 0.1f, 0.1, 1, ""));
        System.out.println(all(false, (byte) 0, 'é', (short) 0, 0, 0, Float.NaN, -0.0, null, null));
        int n = args.length + 1;
        char c = 'a';
        System.out.println(n + n + "|" + n + n + "|" + (c + n) + "|" + (char) (c + n) + "|" + c + n);
        System.out.println("<" + new Silent() + new Busy() + n + new Busy() + ">");
        String tags = "\1" + n + "\2" + c + "\0";
        for (int i = 0; i < tags.length(); i++) System.out.print((int) tags.charAt(i) + " ");
        String grown = null;
        grown += null; grown += 1; grown += 'c'; grown += 2.5f; grown += 1e10; grown += 3L;
        System.out.println(grown);
        String 名字 = "安全点" + n + "：垃圾回收😀";
        System.out.println(名字 + " " + 名字.length() + " " + 名字.hashCode() + " " + (int) 名字.charAt(10));
        System.out.print("""
            第一行 "quoted"
              indented\ttab \
            joined\s
            """ + n + "\n");
    }
}
