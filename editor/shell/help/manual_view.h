#pragma once

#include <QTextBrowser>

namespace footwork {

/// Shows Markdown pages from the resources as a web host would: headings are targets of links, and pictures fit.
class ManualView : public QTextBrowser {
public:
    ManualView();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

} // namespace footwork
