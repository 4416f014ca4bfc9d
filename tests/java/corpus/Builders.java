// StringBuilder and StringBuffer: appending every type, editing in place, growing and reversing.
public class Builders {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder();
        b.append(true).append('c').append(-1).append(Long.MIN_VALUE).append(1.5f).append(1e-5).append((Object) null)
            .append((String) null).append(new char[] {'x', 'y'}).append("abcdef", 1, 3);
        System.out.println(b + " " + b.length());
        System.out.println(b.insert(0, "堆").insert(3, 42).insert(b.length(), '!'));
        System.out.println(b.delete(5, 25).deleteCharAt(0).replace(1, 3, "<long text>"));
        b.setCharAt(0, 'T');
        System.out.println(b.indexOf("null") + " " + b.lastIndexOf("null") + " " + b.charAt(2) + b.substring(4, 9));
        String snapshot = b.toString();
        b.setLength(3);
        b.setLength(4);
        System.out.println(snapshot + " " + (int) b.charAt(3) + " " + new StringBuilder("a😀点b").reverse());
        b.setLength(0);
        for (int i = 0; i < 200; i++) b.append(i % 10 == 0 ? '点' : (char) ('a' + i % 26));
        System.out.println(b.append(b).length() + " " + b.toString().hashCode());
        try {
            b.deleteCharAt(400);
        } catch (IndexOutOfBoundsException e) {
            System.out.println("out of bounds");
        }
        System.out.println(new StringBuffer("buffer").append(1).insert(0, "a ").reverse());
    }
}
