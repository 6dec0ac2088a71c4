// Draws docs/pictures/snippets from the manual's snippets. For one picture: redraw picture:NAME
#include "page.h"

#include <QPainter>

namespace {

constexpr int gap = 6;
constexpr int captionHeight = 20;

QImage strip(const QList<QImage> &images, const QList<Picture::Frame> &frames)
{
    const QSize size = images.first().size();
    QImage result(int(images.size()) * (size.width() + gap) - gap, size.height() + captionHeight, QImage::Format_RGB32);
    result.fill(Qt::white);
    QPainter painter(&result);
    QFont font("DejaVu Sans");
    font.setPixelSize(11);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    for (int i = 0; i < images.size(); ++i) {
        const int x = i * (size.width() + gap);
        painter.drawImage(x, 0, images[i]);
        painter.drawText(QRect(x, size.height(), size.width(), captionHeight), Qt::AlignCenter, frames[i].caption);
    }
    return result;
}

} // namespace

class Redraw : public QObject
{
    Q_OBJECT

public:
    // The pictures are the same size on any screen.
    static void initMain() { qputenv("QT_ENABLE_HIGHDPI_SCALING", "0"); }

private slots:
    void picture_data()
    {
        QTest::addColumn<Picture>("picture");
        for (const Page &page : Page::all()) {
            for (const Picture &picture : page.pictures)
                QTest::newRow(qPrintable(QFileInfo(picture.path).baseName())) << picture;
        }
    }

    void picture()
    {
        QFETCH(const Picture, picture);
        QVERIFY2(picture.fault.isEmpty(), qPrintable(picture.fault));
        Scene host("Item {}", {160, 120});
        QList<QImage> images;
        for (const Picture::Frame &frame : picture.frames) {
            const QImage image = frame.snippet.draw(host);
            QVERIFY(!image.isNull());
            QVERIFY2(!images.contains(image), qPrintable(frame.caption + " looks like an earlier frame"));
            images.append(image);
        }
        QVERIFY((images.size() > 1 ? strip(images, picture.frames) : images.first()).save(picture.path, "PNG", 0));
    }
};

QTEST_MAIN(Redraw)
#include "redraw.moc"
