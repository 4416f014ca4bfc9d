// Where arrays of some megabytes go. Run with -Xms20M -Xmx20M -Xmn10M -XX:SurvivorRatio=8, and one of the cases below.
public class Placement {
    static final int MB = 1024 * 1024;
    static final byte[][] kept = new byte[8][];

    static void keep(int place, int bytes) { kept[place] = new byte[bytes]; }

    public static void main(String[] args) {
        switch (args[0]) {
            case "eden": // the fourth does not fit, and the first three do not fit a survivor space
                for (int i = 0; i < 3; i++) keep(i, 2 * MB);
                keep(3, 4 * MB);
                break;
            case "pretenure": // with -XX:PretenureSizeThreshold=3145728
                keep(0, 4 * MB);
                keep(1, 2 * MB);
                break;
            case "age": // with -XX:MaxTenuringThreshold=1
            case "crowd": // together they fill half a survivor space, which lowers the threshold
                keep(0, MB / 4);
                if (args[0].equals("crowd")) keep(1, MB / 4);
                keep(2, 4 * MB);
                keep(3, 4 * MB);
                kept[3] = null;
                keep(3, 4 * MB);
                break;
            default: // the old generation cannot take all that may survive
                for (int i = 0; i < 3; i++) keep(i, 2 * MB);
                kept[0] = null;
                for (int i = 3; i < 6; i++) keep(i, 2 * MB);
                kept[3] = kept[4] = kept[5] = null;
                keep(6, 2 * MB);
        }
    }
}
