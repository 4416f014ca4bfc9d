// The everyday methods of String, on Latin and Chinese text.
import java.util.Arrays;

public class StringMethods {
    public static void main(String[] args) {
        for (String s : new String[] {"", "  Stop the World ", "a,b,,c,,", "安全点 safe 点"}) {
            System.out.println("[" + s + "] " + s.length() + " " + s.hashCode() + " " + s.isEmpty() + s.isBlank());
            System.out.println(s.trim() + "|" + s.strip() + "|" + s.toUpperCase() + "|" + s.toLowerCase());
            System.out.println(s.indexOf('点') + " " + s.lastIndexOf('点') + " " + s.indexOf("the") + " "
                + s.indexOf(',', 2) + " " + s.lastIndexOf(",,") + " " + s.indexOf("") + " " + s.contains("safe"));
            System.out.println(s.startsWith("a,") + " " + s.endsWith("点") + " " + s.compareTo("a,b") + " "
                + s.equalsIgnoreCase("A,B,,C,,") + " " + s.compareToIgnoreCase("A,C"));
            System.out.println(s.replace(' ', '_') + s.replace(",,", "；").concat("!") + s.substring(s.length() / 2));
            System.out.println(Arrays.toString(s.split(",")) + " " + String.join("/", s.split(" ")) + s.repeat(2));
        }
        char[] letters = "heap".toCharArray();
        String copy = new String(letters);
        letters[0] = 'l';
        System.out.println(copy + String.valueOf(letters) + new String(letters, 1, 2) + String.valueOf(2.5f));
        try { copy.charAt(4); } catch (StringIndexOutOfBoundsException e) { System.out.println("charAt"); }
        try { copy.substring(3, 2); } catch (StringIndexOutOfBoundsException e) { System.out.println("substring"); }
        System.out.println("a😀".codePointAt(1) + " " + copy.equals(null) + " " + copy.substring(1, 3));
        System.out.println(Arrays.toString(copy.getBytes()));
    }
}
