// Building, searching and hashing short strings.
public class Strings {
    public static void main(String[] args) {
        long sum = 0;
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            String line = "item " + i + ": " + i % 97;
            StringBuilder builder = new StringBuilder(line);
            builder.append(line.substring(line.indexOf(':'))).reverse();
            sum += builder.toString().hashCode();
        }
        System.out.println(sum);
    }
}
