#include "ui/editor/scenario_edit.hpp"

#include "ui/paint/canvas.hpp"
#include "ui/text/language.hpp"

#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace stillpoint {

namespace {

constexpr int gutterWidth = 44;

class Highlighter final : public QSyntaxHighlighter {
public:
    Highlighter(QObject* owner, QTextDocument* text) : QSyntaxHighlighter{owner} { setDocument(text); }

private:
    void highlightBlock(const QString& line) override {
        // A comment, one that goes on to the next line, a key, a text, and a number or a word.
        static const QRegularExpression token{
            R"((//.*|/\*.*?\*/)|(/\*.*)|("(?:[^"\\]|\\.)*+"(?=\s*:))|("(?:[^"\\]|\\.)*+")|([\w.+-]+))"};
        const std::array colours{theme::muted, theme::muted, theme::compiled, theme::native, theme::late};
        const qsizetype closed = line.indexOf("*/");
        const bool continues = previousBlockState() == 1;
        const qsizetype commentEnd = closed < 0 ? line.size() : closed + 2;
        setFormat(0, static_cast<int>(continues ? commentEnd : 0), theme::muted);
        setCurrentBlockState(continues && closed < 0 ? 1 : 0);
        for (const QRegularExpressionMatch& match : token.globalMatch(line, continues ? commentEnd : 0)) {
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      colours[match.lastCapturedIndex() - 1]);
            setCurrentBlockState(match.lastCapturedIndex() == 2 ? 1 : 0);
        }
    }
};

} // namespace

class ScenarioEdit::Gutter final : public QWidget {
public:
    explicit Gutter(ScenarioEdit& edit) : QWidget{&edit}, edit_{edit} {}

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        edit_.paintNumbers(painter);
    }

    ScenarioEdit& edit_;
};

ScenarioEdit::ScenarioEdit(Document& document) : document_{document}, gutter_{new Gutter{*this}} {
    setObjectName("scenarioText");
    setAccessibleName(Ui::tr("The scenario's text"));
    setDocument(&document.text());
    QFont font = theme::font(Font::CodeSmall);
    font.setStyleStrategy(QFont::PreferNoShaping); // or the font would join // and != into one sign
    setFont(font);
    document.text().setDefaultFont(font);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setViewportMargins(gutterWidth, 0, 0, 0);
    new Highlighter{this, &document.text()};
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, &ScenarioEdit::refresh);
    refresh();
}

QTextCursor ScenarioEdit::atMistake() const {
    const Origin origin =
        document_.mistake() ? document_.mistake().value_or(BadInput{{}, {}}).origin() : Origin{};
    QTextCursor cursor{document()->findBlockByNumber(static_cast<int>(origin.line) - 1)};
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                        std::max(static_cast<int>(origin.column) - 1, 0));
    return origin.line > 0 ? cursor : QTextCursor{};
}

void ScenarioEdit::goToMistake() {
    if (const QTextCursor cursor = atMistake(); !cursor.isNull()) {
        setTextCursor(cursor);
        centerCursor();
    }
    setFocus();
}

void ScenarioEdit::refresh() {
    setReadOnly(!document_.isEditable());
    QTextEdit::ExtraSelection line{atMistake(), {}};
    QTextEdit::ExtraSelection word = line;
    line.format.setBackground(theme::lateTint);
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    word.cursor.movePosition(QTextCursor::NextWord, QTextCursor::KeepAnchor);
    word.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    word.format.setUnderlineColor(theme::late);
    setExtraSelections(line.cursor.isNull() ? QList<QTextEdit::ExtraSelection>{} : QList{line, word});
    gutter_->update();
}

void ScenarioEdit::paintNumbers(QPainter& painter) {
    Canvas canvas{painter};
    const QTextCursor mistake = atMistake();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height()) {
            break;
        }
        const bool wrong = !mistake.isNull() && mistake.block() == block;
        canvas.text(
            {0, top, gutterWidth - 6.0, static_cast<qreal>(fontMetrics().height())},
            (wrong ? "▶" : "") + QString::number(block.blockNumber() + 1),
            {wrong ? Font::SmallBold : Font::Small, wrong ? theme::late : theme::muted, Qt::AlignRight});
    }
}

bool ScenarioEdit::event(QEvent* event) {
    // Here these keys turn the text's pages, and not the lesson's.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && (key->key() == Qt::Key_PageUp || key->key() == Qt::Key_PageDown)) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void ScenarioEdit::keyPressEvent(QKeyEvent* event) {
    const QString indent = QRegularExpression{"^[ \t]*"}
                               .match(textCursor().block().text().left(textCursor().positionInBlock()))
                               .captured();
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !isReadOnly()) {
        insertPlainText("\n" + indent);
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void ScenarioEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), gutterWidth, contentsRect().height());
}

} // namespace stillpoint
