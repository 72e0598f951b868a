// Takes the place of react-style-singleton, whose <style> elements the content security policy refuses when GraphiQL opens a dialog.
import { useEffect } from 'react';

export const styleSingleton = () =>
  function Style({ styles }: { styles: string }) {
    useEffect(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
      document.adoptedStyleSheets.push(sheet);
      return () => void (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet));
    }, [styles]);
    return null;
  };
